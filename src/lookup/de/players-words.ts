import type { PlayersWords } from '../indexed.js';

export const PLAYERS_WORDS: PlayersWords = {
  ties: `Gleichstand, unentschieden, Patt, Remis, gleiche Augenzahl, gleiche Zahl, dieselbe
    Zahl, gleich hoch, das Gleiche gewürfelt, dasselbe geworfen, beide eine Sechs, beide eine
    Fünf, Sechs gegen Sechs, auch eine Sechs, gleichauf, gleichziehen, egalisieren,
    Augengleichheit, Gleichstand wiederholen, Stechen im Kampf, Verteidiger gewinnt Gleichstand,
    muss höher würfeln, reicht gleich viel, zweimal Gleichstand, identische Augen, zugunsten des
    Verteidigers`,
  pairing: `Würfel vergleichen, welche Würfel zählen, höchster gegen höchsten, sortieren, der
    Größe nach, absteigend ordnen, Würfel zuordnen, Zuordnung aussuchen, Paare bilden, paarweise,
    gegenüberstellen, nebeneinanderlegen, welcher gegen welchen, die beiden höchsten, die zwei
    besten, höchster gegen niedrigsten, Reihenfolge der Würfel, wie sie fallen, einer schlägt
    zwei, Würfel doppelt werten, nur der höchste, frei kombinieren, wird verglichen,
    Würfelvergleich`,
  'second-pair': `zweites Paar, zweiter Würfel zählt, zweithöchster, zweitbester Würfel, zweiter
    Vergleich, beide Paare werten, nur erstes Paar, höchster entscheidet alles, beide verlieren
    eine, jeder verliert einen, je eine Einheit, beide Seiten Verluste, eins gewonnen eins
    verloren, geteiltes Ergebnis, eins zu eins, drittes Paar, dritter Vergleich, zweites Duell,
    erstes schon gewonnen, zweite Zahl, nächsthöherer Würfel, auch der zweite`,
  'spare-dice': `übriger Würfel, überzähliger Würfel, dritter Würfel, Würfel bleibt übrig, ohne
    Partner, ohne Gegenwürfel, kein Gegenstück, niedrigster Würfel, kleinster Würfel,
    schlechtester Würfel, fällt weg, verfällt, wird ignoriert, Streichergebnis, restliche Würfel,
    Würfel ohne Gegner, gewinnt automatisch, zählt der dritte, dritter entscheidet, ungepaart,
    überschüssiger Würfel, nicht verglichen, wozu der dritte`,
  'totals-and-doubles': `Pasch, Dreierpasch, Sechserpasch, Einserpasch, Päsche, drei Sechsen, zwei
    Einsen, Doppelsechs, Summe, Augensumme, Gesamtzahl der Augen, Würfel addieren, zusammenzählen,
    zusammengezählt, zusammenrechnen, insgesamt mehr Augen, Differenz, Abstand der Augen, deutlich
    höher, kritischer Treffer, Patzer, Sechs zählt doppelt, Pasch Bonus, Pasch nochmal würfeln,
    Straße gewürfelt, Sechs etwas Besonderes`,
  'loss-cap': `Verluste pro Wurf, maximal verlieren, höchstens verlieren, drei Einheiten
    verlieren, zwei auf einmal verlieren, wie viele sterben, wie viele fallen, Maximalverlust,
    drei Verluste, alle drei weg, zwei Mann weg, pro Würfel eine, ganze Armee verlieren, alles auf
    einen Schlag, Figuren runternehmen, kostet ein Wurf, Tote pro Wurf, maximaler Schaden, mehr
    als zwei verlieren, nur eine verlieren, ein Würfel zwei Verluste, wie viele töten, draufgehen`,
  'attacker-dice': `Angriffswürfel, Angreiferwürfel, wie viele Würfel Angreifer, rote Würfel, mit
    drei Würfeln angreifen, mit zwei Würfeln angreifen, mit vier Würfeln angreifen, mit zwei
    Einheiten angreifen, mit drei Einheiten angreifen, vier Einheiten drei Würfel, drei Einheiten
    drei Würfel, Würfelanzahl beim Angriff, maximal drei Würfel, mehr Truppen mehr Würfel, Würfel
    pro Einheit, ein Würfel weniger, ab wann drei Würfel, drei gegen einen, zu dritt angreifen,
    als Angreifer nehmen, Angreifer darf werfen, vierter Würfel`,
  'defender-dice': `Verteidigungswürfel, Verteidigerwürfel, Abwehrwürfel, blaue Würfel, wie viele
    Würfel Verteidiger, mit zwei Würfeln verteidigen, mit drei Würfeln verteidigen, mit einer
    Einheit verteidigen, zwei Einheiten zwei Würfel, letzter Mann verteidigt, einzelner
    Verteidiger, werde angegriffen, als Verteidiger nehmen, Verteidiger darf werfen, zwei gegen
    einen Angriffswürfel, maximal zwei Würfel, ab wann zwei Würfel, Hilfe vom Nachbarland,
    mitverteidigen, zu zweit verteidigen, sich wehren, Würfelanzahl beim Verteidigen, dagegen
    würfeln`,
  'fewer-dice': `weniger Würfel, freiwillig weniger, absichtlich nur einen, alle Würfel nehmen
    müssen, Maximum würfeln müssen, volle Würfelzahl, auf Würfel verzichten, Würfel weglassen, nur
    einen nehmen, obwohl mehr erlaubt, obwohl ich drei dürfte, Würfelanzahl frei wählen,
    Würfelzahl ändern, jeden Wurf neu entscheiden, gleich viele Würfel, zwei Würfel Pflicht,
    gezwungen alle zu werfen, einen statt zwei, zwei statt drei, vorsichtig würfeln, Würfel
    reduzieren, zwischen Würfen wechseln`,
  announce: `ansagen, Ansage, angesagt, ankündigen, Angriff erklären, Ziel nennen, vorher
    festlegen, vorher sagen, gleichzeitig würfeln, zeitgleich werfen, nacheinander würfeln, wer
    würfelt zuerst, Angreifer würfelt zuerst, Wurf abwarten, Verteidiger wartet, erst gucken dann
    entscheiden, Angriffswurf sehen, nach dem Wurf entscheiden, Würfel nachwerfen, nachträglich
    zweiter Würfel, einzeln würfeln, vorlegen, Würfelanzahl bekannt geben, wer sagt zuerst`,
  'cocked-dice': `Kippe, auf Kippe, Würfel brennt, Brand, gebrannt, liegt schief, liegt schräg,
    auf der Kante, gekippt, verkantet, angelehnt, lehnt an Figur, vom Tisch gefallen,
    runtergefallen, fällt runter, auf dem Boden, unterm Tisch, weggerollt, neben das Brett, aus
    dem Deckel gesprungen, nicht flach, Würfel aufeinander, unters Sofa, nicht eindeutig lesbar`,
  misrolls: `zu viele Würfel, ein Würfel zu viel, falsche Würfelanzahl, versehentlich drei
    geworfen, aus Versehen gewürfelt, zu früh gewürfelt, einfach losgewürfelt, drauflos würfeln,
    ohne Ansage gewürfelt, nicht angesagt, noch nicht bereit, Fehlwurf, verwürfelt, falsch
    gewürfelt, ungültiger Wurf, Wurf annullieren, Wurf wiederholen, voreilig geworfen, durfte nur
    zwei, mehr als erlaubt geworfen, Ziel nicht genannt, vorschnell`,
  'leave-one': `eine muss stehen bleiben, einer bleibt zurück, zurücklassen, stehen lassen, Land
    leer lassen, leeres Gebiet, unbesetzt lassen, komplett räumen, Land verlassen, alle abziehen,
    mit allen angreifen, mit einer Einheit angreifen, letzter Mann greift an, nur ein Soldat,
    Besatzung, Mindestbesatzung, Wache, zu Hause bleiben, daheim lassen, null Einheiten,
    Ausgangsland leer, beim Angreifen Land verlieren, immer einer drin`,
  'move-in': `nachziehen, nachgezogen, nachrücken, einmarschieren, einrücken, reinziehen,
    rüberziehen nach Eroberung, ins eroberte Land, Truppen mitnehmen, wie viele müssen rein, so
    viele wie Würfel, mindestens drei rein, nur einen reinstellen, alle mitnehmen, Rest nachholen,
    nach dem Sieg ziehen, neues Land besetzen, einziehen müssen, vorrücken, letzter Wurf zählt,
    erobert wie viele, später nachziehen, nicht reinwollen, hineinschicken`,
  'stop-attacking': `Angriff abbrechen, aufhören anzugreifen, mittendrin stoppen, bis zum Ende
    kämpfen, bis zum bitteren Ende, Ziel wechseln, woanders angreifen, weiter angreifen,
    weiterkämpfen, nochmal angreifen, wie oft angreifen, mehrmals angreifen, Angriffe pro Zug,
    mehrere Länder nacheinander, verschiedene Spieler angreifen, vom eroberten Land weiter,
    Kettenangriff, durchmarschieren, Durchmarsch, nach Niederlage weitermachen, Angriff
    zurücknehmen, Rückzieher, Angreifer zieht sich zurück, Angriff fortsetzen`,
  'one-territory': `aus zwei Ländern angreifen, von mehreren Gebieten, von zwei Seiten,
    Zangenangriff, in die Zange, Truppen bündeln, Einheiten zusammenlegen, kombinierter Angriff,
    zwei Länder gleichzeitig, zwei Ziele ein Wurf, nur Nachbarn angreifen, nicht angrenzend
    angreifen, entferntes Land angreifen, Fernangriff, Land überspringen, über ein Land hinweg,
    eigenes Land angreifen, sich selbst angreifen, von wo angreifen, von anderer Seite, Reichweite
    beim Angriff, flankieren, beliebiges Land angreifen`,
  'no-retreat': `Verteidiger Rückzug, fliehen, flüchten, abhauen, weglaufen, ausweichen,
    evakuieren, Truppen retten, kampflos aufgeben, Land kampflos überlassen, kapitulieren, sich
    ergeben, Verteidigung verweigern, weigert sich zu würfeln, verteidigen müssen, Gegenangriff,
    Konter, kontern, zurückschlagen, sofort zurück angreifen, Verteidiger bekommt Land,
    Verteidiger erobert, Land des Angreifers, Verteidiger zieht sich zurück`,
  pieces: `Figurenwert, Figuren wert, Reiter wert, Kanone wert, Pferd zählt, Bedeutung der
    Figuren, große Figur, kleine Figuren, Fünfer, Zehner, Einer, Fünferstein, Zehnerfigur, Figuren
    wechseln, kleinmachen, Kanone auflösen, fünf Soldaten ein Reiter, Kanone stärker, Kavallerie
    Kampfbonus, Artillerie schießt, ganze Kanone verlieren, nur ein Reiter drauf, Einheitentypen,
    Spielsteine, Männchen umtauschen`,
  'capture-card': `Karte ziehen, Karte bekommen, Karte kriegen, Karte verdienen, wann gibt es
    Karten, Karte pro Eroberung, Karte pro Land, eine Karte pro Zug, mehrere Länder mehrere
    Karten, zwei Karten ziehen, ohne Eroberung Karte, nichts erobert, Karte fürs Verteidigen,
    Karte als Belohnung, sofort Karte nehmen, Karte am Zugende, oberste Karte, vom Stapel ziehen,
    Karte des eroberten Landes, Länderkarte erhalten, Karte nachziehen, trotzdem Karte ziehen,
    woher Karten`,
  'battle-steps': `Kampfablauf, wie wird gekämpft, wie greife ich an, wie funktioniert Angreifen,
    Kampf erklären, Kampfregeln, Kampfsystem, Würfelregeln, Schlacht Schritt für Schritt, Gefecht,
    wie erobert man, wann ist Land erobert, letzter Verteidiger weg, alle Verteidiger schlagen,
    ein Wurf reicht, ohne Würfeln erobern, automatisch erobern, Übermacht, in Unterzahl angreifen,
    stärkeres Land angreifen, mit weniger Truppen angreifen, überrennen, Ablauf eines Angriffs`,
  blitz: `Blitz, Blitzangriff, Blitzmodus, blitzen, Schnellkampf, Schnellangriff, automatisch
    würfeln, Autowürfeln, alles auf einmal auswürfeln, durchwürfeln, in einem Rutsch, Kampf
    abkürzen, Kampf beschleunigen, schneller auswürfeln, Würfelapp benutzen, Würfelprogramm,
    Würfelsimulator, Handy würfeln lassen, riesige Schlacht, ewiges Gewürfel, jeden Wurf einzeln,
    Kampf sofort entscheiden, Massenschlacht`,
  'who-has-the-edge': `Vorteil, im Vorteil, im Nachteil, Angreifervorteil, Verteidigervorteil,
    bessere Chancen, wer ist Favorit, wer gewinnt öfter, statistisch besser, Angreifer oder
    Verteidiger, angreifen oder verteidigen, bevorzugt, begünstigt, benachteiligt, Erwartungswert,
    durchschnittliche Verluste, im Schnitt, auf Dauer, langfristig, gleich große Armeen, gleich
    starke Heere, drei gegen zwei Statistik, Nase vorn, Verlustverhältnis`,
  'one-or-two-dice': `ein oder zwei Würfel, besser mit einem verteidigen, besser mit zwei
    verteidigen, lieber einen Würfel, lohnt zweiter Würfel, klüger, schlauer, sinnvoller, sicherer
    mit einem, optimale Würfelanzahl, beste Würfelzahl, wie viele Würfel empfohlen, immer Maximum
    sinnvoll, bringen weniger Würfel etwas, sollte ich zwei nehmen, Land länger halten, weniger
    riskieren, besser mit drei angreifen, zwei oder drei besser, Würfeltaktik, am besten
    verteidigen`,
  'armies-needed': `wie viele brauche ich, genug Truppen, reichen meine Einheiten, nötige
    Truppenstärke, benötigte Einheiten, sicher erobern, garantierter Sieg, todsicher,
    hundertprozentig, achtzig Prozent, gute Erfolgschance, Eroberungschance, Faustregel, doppelt
    so viele, wie viel Überzahl, wie große Übermacht, Kräfteverhältnis, Land knacken, ab wann
    lohnt Angriff, Mindeststärke für Erfolg, wie viele mitbringen, auf Nummer sicher, um zu
    erobern`,
  'fair-dice': `gezinkt, manipuliert, getürkt, unfaire Würfel, faire Würfel, Pech, Würfelpech,
    Pechsträhne, Glückssträhne, verliere ständig, immer nur Einsen, dauernd Sechsen, verflucht,
    Würfel hassen mich, Würfel kaputt, wirklich zufällig, Zufallsgenerator, Zufallszahlen, Betrug,
    Beschiss, kann nicht sein, Sechs überfällig, Glück gleicht sich aus, nicht normal, deine
    Würfel`,
  'how-to-play': `wie spielt man, wie geht Risiko, Spielregeln, Grundregeln, Anleitung,
    Kurzanleitung, Regeln erklären, kurz erklärt, Zusammenfassung, Überblick, Einführung,
    Anfänger, Neuling, noch nie gespielt, zum ersten Mal, worum geht es, Spielprinzip, Grundlagen,
    Crashkurs, Spiel lernen, bring mir bei, ohne Missionen spielen, klassisches Spiel, Einstieg`,
  contents: `Inhalt, Spielmaterial, Lieferumfang, Zubehör, Schachtel, Karton, Packung, was ist
    drin, was gehört dazu, vollständig, fehlt etwas, Teileliste, Bestandteile, Karten insgesamt,
    wie viele Joker, wie viele Gebietskarten, Würfel dabei, Würfel insgesamt, fünf Würfel, 56
    Karten, Figuren pro Farbe, enthalten, mitgeliefert, nachzählen`,
  players: `Spielerzahl, Spieleranzahl, wie viele Spieler, wie viele Personen, wie viele Leute,
    maximal Spieler, mindestens Spieler, Mindestspielerzahl, allein spielen, alleine, solo,
    Einzelspieler, zu siebt, zu acht, sieben Spieler, acht Leute, siebter Mitspieler, mehr als
    sechs Spieler, zu sechst möglich, geht es zu dritt, große Gruppe, mitspielen können,
    Teilnehmer`,
  'game-length': `Spieldauer, Spielzeit, wie lange dauert, Dauer einer Partie, Stunden, Minuten,
    dauert ewig, ganzer Abend, Zeit einplanen, Zeitlimit, Rundenlimit, wie viele Runden, feste
    Rundenzahl, ab welchem Alter, ab wie viel Jahren, Altersempfehlung, Altersangabe,
    Mindestalter, für Kinder geeignet, kindgerecht, achtjährig, mein Sohn, meine Tochter, wie alt`,
  'starting-armies': `Starteinheiten, Startarmeen, Starttruppen, Anfangstruppen, Startfiguren,
    Startkapital, Einheiten am Anfang, Truppen zu Beginn, Armeen zum Start, mit wie vielen
    starten, wie viele bekommt jeder, Figuren abzählen, Einheiten pro Spieler, Einheiten zu dritt,
    Einheiten zu viert, Einheiten zu fünft, Einheiten zu sechst, 35 Einheiten, 30 Einheiten, 25
    Einheiten, Startvorrat, jeder gleich viele Truppen, erste Figuren mitgezählt, Anfangsstärke`,
  claiming: `Länder aussuchen, Startländer wählen, Startgebiete, Länder verteilen, aussuchen
    oder austeilen, zufällig zugeteilt, auslosen, reihum setzen, abwechselnd setzen, einzeln
    setzen, freies Land besetzen, beanspruchen, Startaufstellung, Aufbau, aufbauen, Setzphase,
    Anfangsverteilung, Starttruppen auf einmal, restliche Starteinheiten stapeln, zweite Figur
    beim Aufbau, noch Länder frei, Land teilen, zwei Spieler ein Gebiet, Startländer
    zusammenhängend`,
  dealing: `geht nicht auf, ungleich verteilt, ungerade Aufteilung, übrige Länder, restliche
    Gebiete, zwei Länder übrig, ein Land mehr, ein Land weniger, überzählige Gebiete, 42 durch
    vier, 42 durch fünf, nicht teilbar, Länder zu viert, Länder zu fünft, Ausgleich,
    Entschädigung, weniger Startländer, wer kriegt den Rest, letzte Länder frei lassen, Karten
    übrig beim Austeilen, nicht gleich viele Länder, Länder pro Spieler`,
  deck: `Kartenstapel vorbereiten, Karten am Anfang, Karten beim Aufbau, vor dem Spiel mischen,
    Missionskarten aussortieren, Aufträge rausnehmen, Joker einmischen, Joker rausnehmen, Joker im
    Stapel, Joker mit austeilen, verdeckter Stapel, neben den Spielplan, Nachziehstapel bilden,
    Startkarten, Starthand, Handkarten zu Beginn, ausgeteilte Karten behalten, Länderkarten
    zurückgeben, Karten wieder einsammeln, zurück in den Stapel, mit Karten starten`,
  'first-player': `wer fängt an, wer beginnt, wer startet, Startspieler, anfangen dürfen, wer ist
    zuerst dran, als Erster, Beginn auswürfeln, höchste Zahl beginnt, Jüngster beginnt, Ältester
    fängt an, Uhrzeigersinn, Spielrichtung, linksherum, rechtsherum, linker Nachbar,
    Spielerreihenfolge, wer kommt als Nächster, Gleichstand beim Anfangen, Stechen um Start, wer
    setzt zuerst, nach Aufbau neu auswürfeln, Sitzordnung`,
  'two-players': `zu zweit, zwei Spieler, zwei Personen, Zweispielerregeln, Zweierspiel, Duell,
    nur wir beide, neutral, neutrale Armee, neutrale Farbe, neutrale Gebiete, Neutrale angreifen,
    wer würfelt für Neutrale, Neutrale verstärken, Neutrale bewegen, Neutrale besiegen müssen,
    dritte Farbe, Dummy, Pufferarmee, Söldner, 14 Gebiete, mit meiner Frau, passive Armee,
    Strohmann`,
  teams: `Team, Teams, Teamspiel, Teammodus, im Team spielen, Teamregeln, Mannschaft,
    Mannschaften bilden, Zweierteams, zwei gegen zwei Spieler, Teampartner, Teamkollege, gemeinsam
    gewinnen, zusammen gewinnen, Sieg teilen, geteilter Sieg, zwei Sieger, mehrere Gewinner,
    Doppelsieg, kooperativ, Koop, jeder für sich, jeder gegen jeden`,
  'turn-order': `Zugablauf, Zugphasen, Phasen, Reihenfolge im Zug, Ablauf einer Runde, was kommt
    zuerst, wenn ich dran bin, Schritte im Zug, erst setzen dann angreifen, erst verschieben dann
    angreifen, vor dem Angriff verschieben, nach Verschieben angreifen, zwischen Angriffen
    verschieben, vor dem Setzen angreifen, erste Runde angreifen, im ersten Zug angreifen,
    Angriffspflicht, muss ich angreifen, Zug ohne Angriff, passen, aussetzen, nur verstärken,
    nichts tun, Schonfrist`,
  reinforcements: `Verstärkung berechnen, wie viel Nachschub, neue Einheiten pro Runde, Truppen
    pro Zug, Länder zählen, durch drei teilen, geteilt durch drei, ein Drittel, abrunden,
    aufrunden, Rest verfällt, mindestens drei, immer drei Einheiten, Minimum Verstärkung, weniger
    als neun Länder, nur noch ein Land, elf Länder, Einkommen, Verstärkung erste Runde, Nachschub
    ohne Angriff, frisch eroberte mitzählen, Einheiten für Länder, Boni obendrauf, wie viele
    kriege ich`,
  continents: `Kontinentbonus, Kontinent wert, ganzer Kontinent, kompletter Erdteil, Kontinent
    halten, Asien Bonus, Europa Bonus, Afrika Bonus, Australien Bonus, Nordamerika Bonus,
    Südamerika Bonus, Ozeanien, was bringt Asien, gehört zu Europa, welcher Kontinent, Bonus jede
    Runde, Bonus sofort, Bonus einmalig, zwei Kontinente, ein Land fehlt, Kontinent geknackt,
    Kontinent verloren, Kontinent gerade erobert, Mehrheit im Kontinent, Kontinentprämie,
    wie viel gibt Asien, wie viele Einheiten gibt es für Europa, Armeen für Afrika,
    Truppen für Australien, was kriegt man für Nordamerika, wie viel bringt Südamerika`,
  'placing-armies': `Verstärkung platzieren, neue Einheiten setzen, wohin mit Nachschub, wo
    einsetzen, hinstellen, frei verteilen, alle auf ein Land, Verstärkung aufteilen, auf mehrere
    Länder setzen, überall setzen, Bonus außerhalb setzen, nur im Kontinent setzen, Truppen
    aufsparen, Einheiten aufheben, Reserve behalten, später einsetzen, zwischen Angriffen setzen,
    auf fremdes Land setzen, frische Truppen sofort angreifen, abgeschnittenes Land verstärken,
    beim Setzen umstellen, alle setzen müssen, bunkern`,
  'army-limit': `Obergrenze, Truppenlimit, Einheitenlimit, Stapellimit, Limit pro Land, Maximum
    pro Gebiet, Höchstzahl, maximal auf einem Land, wie viele passen, wie viele dürfen stehen,
    unbegrenzt viele, beliebig viele stapeln, zwölf Einheiten, mehr als zwölf, Zwölfergrenze, Land
    voll, überfüllt, Riesenarmee, Monsterstapel, hundert Einheiten drauf, Begrenzung, Kapazität,
    gedeckelt, anhäufen`,
  'out-of-pieces': `keine Figuren mehr, Figuren ausgegangen, Figuren gehen aus, Figuren sind alle,
    Vorrat leer, Vorrat aufgebraucht, nicht genug Figuren, zu wenig Spielsteine, Steine reichen
    nicht, Männchen alle, alle Figuren auf Brett, Ersatzfiguren, Ersatz, andere Farbe benutzen,
    unbenutzte Farbe, zweite Farbe, Münzen, Knöpfe, Streichhölzer, Zettel, Platzhalter,
    Verstärkung verfällt ohne Figuren, Figurenmangel, Beutel leer`,
  borders: `grenzt an, angrenzend, benachbart, Nachbarländer, gemeinsame Grenze, berühren sich,
    Seeweg, Seeverbindung, Wasserweg, gestrichelte Linie, gepunktete Linie, Verbindungslinie,
    übers Meer angreifen, über Wasser, über den Ozean, Alaska Kamtschatka, Brasilien Nordafrika,
    Grönland Island, Ostafrika Mittlerer Osten, Kartenrand, um die Welt herum, Insel erreichen,
    ohne Linie, über Eck, Beringstraße`,
  fortifying: `Truppenbewegung, Truppen verschieben, umgruppieren, verlegen, umverteilen,
    befestigen, am Zugende bewegen, wie oft verschieben, nur einmal verschieben, mehrmals
    verschieben, zweite Truppenbewegung, wie viele verschieben, auf mehrere Länder verschieben,
    aus mehreren Ländern verschieben, Bewegung aufteilen, verschieben ohne Angriff, verschieben
    ohne Eroberung, verschieben müssen, Bewegung auslassen, aus erobertem Land verschieben,
    Schlussbewegung, Manöver, rochieren, Bewegungsphase`,
  'fortifying-distance': `wie weit verschieben, wie weit ziehen, nur ins Nachbarland, über mehrere
    Länder, durch eigene Gebiete, verbundene Gebiete, zusammenhängende Länder, Länderkette,
    durchgehende Verbindung, Korridor, beliebig weit, überallhin verschieben, quer über die Karte,
    durch Feindesland, durch fremdes Gebiet, Gegner dazwischen, übers Meer verschieben, nur ein
    Feld, zwei Länder weiter, Entfernung, Bewegungsreichweite, teleportieren, ohne Verbindung
    verlegen, in abgeschnittenes Land ziehen`,
  'card-sets': `gültiger Kartensatz, gültiges Set, Serie bilden, Drilling, Kartenkombination,
    welche Karten passen, drei gleiche Symbole, drei verschiedene, von jedem eine, je ein Symbol,
    drei Kanonen, drei Reiter, Soldat Reiter Kanone, zwei gleiche eine andere, zwei Kanonen ein
    Reiter, Joker, zwei Joker, Joker ersetzt, Karte mit allen Symbolen, nur zwei Karten tauschen,
    vier Karten kein Satz, fünf Karten immer Satz, fremde Länderkarten tauschen, Symbole auf
    Karten,
    was macht der Joker, wofür ist der Joker`,
  'set-values': `Satz wert, Kartenwert, Tauschwert, Einheiten für Karten, was bringt ein Set, wie
    viele für Serie, erster Satz, zweiter Tausch, nächster Satz, siebter Satz, Wert steigt, immer
    mehr Einheiten, Staffelung, Tauschtabelle, Leiste, goldener Reiter, nach 15, plus fünf, pro
    Spieler gezählt, für alle gezählt, feste Werte, drei Kanonen mehr wert, gemischter Satz wert,
    Wert zurücksetzen, progressiv`,
  'when-to-trade': `wann eintauschen, wann einlösen, tauschen müssen, Tauschpflicht, Zwangstausch,
    fünf Karten, Handkartenlimit, Kartenlimit, maximal auf der Hand, Karten sammeln, Karten
    horten, Satz aufheben, Set behalten, mit Tauschen warten, zu Zugbeginn tauschen, zwei Sätze
    auf einmal, mehrere Serien eintauschen, gerade gezogene Karte, sofort einlösen, im fremden Zug
    tauschen, zum Verteidigen eintauschen, nicht dran tauschen, Karten sparen`,
  'late-trade': `nach dem Angriff tauschen, nach Eroberung eintauschen, mitten im Zug tauschen,
    zwischen Angriffen einlösen, während des Kampfes tauschen, schon angegriffen, schon gewürfelt,
    nachträglich eintauschen, zu spät tauschen, jetzt noch einlösen, Tauschen vergessen, Eintausch
    verpasst, Pflichttausch übersehen, Satz übersehen, Set zu spät bemerkt, trotz fünf nicht
    getauscht, Strafe fürs Nichttauschen, Tausch nachholen, am Zugende tauschen, tauschen und
    weiter angreifen, Zwangstausch versäumt`,
  'territory-bonus': `zwei extra, zwei Zusatzeinheiten, zwei Bonuseinheiten, plus zwei,
    Gebietsbonus, Länderbonus auf Karte, eigenes Land auf Karte, abgebildetes Gebiet, Karte zeigt
    mein Land, Land gehört mir, besitze das Land, passende Gebietskarte, Name auf der Karte, wohin
    die zwei, Extraeinheiten woanders, mehrere eigene Länderkarten, alle drei gehören mir, Bonus
    pro Karte, sechs extra, Besitzer bekommt zwei, eigenes Land gezogen, Land durch Karte
    bekommen, Kartenland gehört Gegner`,
  elimination: `Spieler ausgeschieden, rausgeworfen, rausfliegen, rausgeflogen, rausgehauen,
    eliminiert, ausgelöscht, Gegner ausschalten, Spieler besiegt, letztes Land verloren, Karten
    des Besiegten, seine Karten bekommen, Karten erben, Karten übernehmen, erbeutete Karten,
    Beute, sechs Karten sofort tauschen, runter auf vier, Todesstoß, Kopfgeld, Belohnung fürs
    Vernichten, wieder einsteigen, wiederbeleben, wann ist man raus, erste Runde rauswerfen`,
  'card-secrecy': `Karten geheim, Karten verdeckt halten, Karten offen, offen hinlegen, Karten
    zeigen müssen, Karten verstecken, verheimlichen, geheim halten, in die Karten schauen, Karten
    ansehen, spicken, Kartenanzahl verraten, Anzahl der Handkarten sagen, nach Karten fragen, wie
    viele er hat, Auskunft geben, über Kartenzahl lügen, öffentlich, sichtbar, einsehbar, gezogene
    Karte vorzeigen, Hand offenlegen`,
  'empty-deck': `Stapel leer, Nachziehstapel aufgebraucht, keine Karten mehr, Karten sind alle,
    Karten ausgegangen, Karten gehen aus, letzte Karte gezogen, nichts zum Ziehen, neu mischen,
    wieder mischen, Ablagestapel, Ablage, abgelegte Karten, wohin eingetauschte Karten, benutzte
    Karten, wiederverwenden, unter den Stapel, neuer Stapel, Deck durch, Talon leer, Wert nach dem
    Mischen, zurück ins Spiel mischen`,
  winning: `wie gewinnt man, Spielziel, Ziel des Spiels, Siegbedingung, wann gewonnen, wer ist
    Sieger, Spiel gewinnen, Spielende, wann ist Schluss, Welteroberung, Weltherrschaft, ganze Welt
    erobern, alle Länder besitzen, alle 42 Gebiete, alle Gegner besiegen, letzter Überlebender,
    Mehrheit reicht, meiste Länder reichen, meiste Kontinente, ganzes Brett, alles erobern müssen,
    Gesamtsieg`,
  'ending-early': `vorzeitig beenden, Spiel abbrechen, früher aufhören, keine Zeit mehr, Zeit
    abgelaufen, wird zu spät, müssen ins Bett, Sieger bei Abbruch, wer führt, nach Punkten werten,
    Runde zu Ende spielen, Spieler steigt aus, muss gehen, geht nach Hause, keine Lust mehr,
    Spieler gibt auf, hinschmeißen, Spiel verlassen, Aussteiger, Truppen des Aussteigers, Länder
    vererben, beim Gehen verschenken, Spiel abkürzen, nicht fertig geworden`,
  missions: `Geheimmission, Geheimauftrag, Missionsrisiko, Missionsspiel, mit Aufträgen spielen,
    wie funktionieren Missionen, Auftragsvariante, Mission geheim halten, Auftrag verraten,
    Mission tauschen, Auftrag wechseln, neue Mission ziehen, andere Aufgabe, Mission zu schwer,
    Auftrag unmöglich, gefällt mir nicht, Mission übernehmen, Auftrag erben, Mission des
    Besiegten, eine Mission pro Spieler, Missionen austeilen, geheimes Ziel, zwei Aufträge`,
  'mission-done': `Mission erfüllt, Auftrag geschafft, Aufgabe erledigt, wann gilt erfüllt, sofort
    gewonnen, eine Runde halten, Runde überstehen, bis zum nächsten Zug, Zugende abwarten, mitten
    im Zug gewinnen, Mission aufdecken, Auftragskarte vorzeigen, Sieg verkünden, Sieg beweisen,
    durch Verschieben erfüllen, durch Setzen erfüllen, im fremden Zug gewinnen, nicht dran
    gewinnen, Auftrag abgeschlossen, Mission fertig, andere noch dran, Ziel erreicht`,
  'mission-list': `welche Missionen gibt es, alle Aufträge, Missionsliste, Liste der Aufträge,
    Missionen aufzählen, wie viele Missionen, zwölf Missionen, mögliche Aufgaben,
    Missionsübersicht, übrige Missionen ansehen, restliche Auftragskarten, nicht verteilte
    Missionen, ungesehen in Schachtel, Missionstext, Wortlaut, was steht auf Auftrag, 18 Länder,
    24 Gebiete Auftrag, je zwei Einheiten, Kontinentmission, dritter Kontinent nach Wahl, Asien
    und Afrika, Auftrag verstehen`,
  'mission-colors': `Farbe vernichten, Vernichtungsauftrag, Killmission, Rot vernichten, Blau
    auslöschen, Gelb besiegen, Grün zerstören, schwarze Armeen vernichten, eigene Farbe gezogen,
    mich selbst vernichten, bin selbst Rot, Farbe spielt nicht mit, Farbe nicht im Spiel, niemand
    spielt Gelb, jemand anderes vernichtet, von anderem ausgeschaltet, kommt mir zuvor, Kill
    geklaut, mein Opfer, Zielfarbe, Zielspieler raus, Ersatzauftrag, stattdessen 24 Länder, selbst
    erledigen müssen`,
  'capital-risk': `Hauptquartier, Hauptquartiere, HQ, Hauptstadt, Hauptstädte, Hauptstadtrisiko,
    Hauptstadtmodus, Capital Risk, Basis, Stützpunkt, Heimatland, Hauptquartier wählen, Hauptstadt
    verloren, HQ erobert, ohne Hauptstadt weiterspielen, eigenes Hauptquartier halten, alle
    Hauptstädte einnehmen, Hauptquartier zurückerobern, Hauptstadt Bonus, Extrawürfel für
    Hauptquartier, Hauptquartierkarte eintauschen, Hauptstadt weg raus`,
  alliances: `Bündnis, Allianz, verbünden, Verbündeter, Pakt, Nichtangriffspakt,
    Waffenstillstand, Frieden schließen, Absprache, absprechen, Abmachung, Deal, verhandeln,
    Diplomatie, Versprechen brechen, Verrat, in den Rücken fallen, bindend, gegen mich
    zusammentun, Karten untereinander tauschen, mit Mitspieler handeln, Karte verschenken, Truppen
    leihen, Land abtreten, bestechen,
    Karten mit anderen tauschen`,
  forgotten: `vergessen, Karte vergessen, vergessen zu ziehen, Verstärkung vergessen, Bonus
    vergessen, Verschieben vergessen, verpennt, verschwitzt, verpeilt, nicht dran gedacht, zu spät
    gemerkt, nachträglich nehmen, nachträglich setzen, nachholen, rückwirkend, Nächster schon
    dran, Zug schon beendet, verzählt, zu wenig genommen, falsch gesetzt, Setzen rückgängig,
    umentscheiden, gesetzt ist gesetzt, Pech gehabt, korrigieren`,
  'card-reroll': `Karte zum Neuwürfeln, mit Karte nochmal würfeln, Reroll, Neuwurf,
    Wiederholungswurf, neu würfeln dürfen, schlechten Wurf wiederholen, zweiter Versuch, zweite
    Chance, Gebietskarte im Kampf, Karte beim Angriff ausspielen, Karte vorzeigen neu werfen,
    Karte des angegriffenen Landes, Karte des Ausgangslandes, Verteidiger würfelt neu, einen
    Würfel wiederholen, Karte danach behalten, Karte dafür abgeben, beide Gebietskarten, zweimal
    neu würfeln, Kampfvorteil durch Karte`,
  commander: `Kommandant, Kommandeur, Commander, Befehlshaber, Feldherr, General, Anführer,
    Heerführer, Kommandantenregel, Würfel auf Sechs drehen, zur Sechs machen, in Sechs verwandeln,
    Würfel umdrehen, Würfel ändern, automatische Sechs, garantierte Sechs, geschenkte Sechs,
    einmal pro Zug drehen, Kommandant einsetzen, Kommandant zweimal, Kommandant beim Verteidigen,
    gedrehte Sechs, Kommandant gegen Sechs`,
  editions: `Ausgabe, Ausgaben, Edition, Version, Auflage, andere Versionen, alte Ausgabe, neue
    Ausgabe, Unterschiede, je nach Edition, früher anders, Regeln geändert, italienische Version,
    RisiKo Italien, drei Verteidigungswürfel Ausgabe, Risiko Legacy, Risiko Evolution, Global
    Domination, in der App anders, Zombies, Zombiemodus, Hauptstadt in der App, 1993 oder 2004,
    aktuelle Schachtel, überall gleiche Würfelregeln`,
  'expert-rules': `Expertenregeln, Profiregeln, Regeln für Fortgeschrittene, für Experten,
    erfahrene Spieler, optionale Regeln, Zusatzregeln, Sonderregeln, Extraregeln, Regelvarianten,
    offizielle Varianten, erweiterte Regeln, alternative Regeln, Regeln von 1993, fünf Varianten,
    einzeln verwenden, Varianten kombinieren, alle zusammen nutzen, vorher vereinbaren,
    Expertenregeln Pflicht, Expertenvariante, anspruchsvoller spielen, langsamer steigende Werte`,
  uncovered: `Strategie, beste Strategie, Gewinnstrategie, Taktiktipps, Tipps und Tricks, beste
    Eröffnung, bester Kontinent, bestes Startland, Australien Strategie, wen zuerst angreifen,
    einigeln, besser werden, beste Farbe, kaufen, Preis, wie teuer, Euro, günstig, Angebot,
    Rabatt, bestellen, Amazon, eBay, gebraucht, Versand, Ersatzteile bestellen, Sammlerwert,
    Geschenkidee, Bewertung, online spielen, Server, Konto, Passwort, anmelden, herunterladen,
    installieren, Steam, PlayStation, Xbox, Nintendo Switch, Rangliste, Cheats, App stürzt ab,
    Abo, Turnier, Weltmeisterschaft, Mitspieler finden, Erfinder, wer hat erfunden, Geschichte des
    Spiels, Kundendienst, Figuren bemalen, selber basteln, Monopoly, Catan, Siedler, Schach,
    Kniffel, Uno, Poker, Skat, Mensch ärgere dich nicht, Stratego, Cluedo, Axis and Allies,
    ähnliche Spiele, Wetter, Rezept, kochen, Pizza, Bier, Fußball, Bundesliga, Film, Musik, Witz,
    Gedicht, Hausaufgaben, Urlaub, Nachrichten, Politik, Aktien, Versicherung, Risikomanagement,
    Arzt, Uhrzeit, programmieren`,
};
