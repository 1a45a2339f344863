import type { PlayersWords } from '../indexed.js';

export const PLAYERS_WORDS: PlayersWords = {
  ties: `pareggio, parità, pari, patta, stesso numero, stesso punteggio, stesso risultato,
    numero uguale, pari merito, pareggiamo, ho pareggiato, caso di parità, vince la difesa, vince
    chi difende, pari vince l’attacco, sei contro sei, 6 contro 6, entrambi sei, tutti e due
    uguale, ritirare il pareggio, spareggio, pareggio nullo, uno a testa, doppio pareggio,
    impattare, chi vince a pari`,
  pairing: `confrontare i dadi, si confrontano, abbinare, abbinamento, accoppiare i dadi, alto
    con alto, dado più alto, due più alti, maggiore con maggiore, ordine decrescente, ordinare i
    dadi, ordine di uscita, quale contro quale, scegliere gli abbinamenti, quali dadi contano,
    quali dadi valgono, scartare il più basso, alto contro basso, incrociare i dadi, mettere in
    fila, un dado batte due, batte entrambi, usato due volte, leggere i dadi, come sono caduti`,
  'second-pair': `seconda coppia, secondo dado, secondo confronto, secondo più alto, conta anche
    il secondo, solo il più alto, solo il primo, vinto il primo, perso il secondo, uno a uno, una
    a testa, uno per parte, un carro ciascuno, perdiamo entrambi, perdere tutti e due, una vinta
    una persa, risultato misto, terza coppia, terzo confronto, quanti confronti, quante coppie,
    entrambe le coppie, l’altra coppia, secondi dadi`,
  'spare-dice': `terzo dado, dado in più, dado che avanza, dado avanzato, dado spaiato, dado
    extra, dado rimasto, dado restante, dado in eccesso, dado di troppo, dado scartato, dado
    inutilizzato, senza avversario, senza coppia, non abbinato, non confrontato, dado scoperto,
    dado libero, resta fuori, si ignora, a cosa serve, vince in automatico, uccide gratis, terzo
    dado basso, terzo dado spareggia`,
  'totals-and-doubles': `somma, sommare i dadi, si sommano, totale, totale più alto, punteggio
    complessivo, addizionare, doppio, doppio sei, doppio uno, triplo, triplo sei, tre sei, tris di
    sei, tre dadi uguali, coppia di sei, bonus doppio, colpo critico, fallimento critico,
    differenza di punti, scarto, vincere di tanto, sei vale doppio, scala, numero speciale, danni
    extra`,
  'loss-cap': `perdite massime, massimo di perdite, quante ne perdo, quanti carri perdo, perdere
    tre armate, perdere tre carri, perderne due, in un solo lancio, per ogni tiro, in un colpo, al
    massimo due, quanti ne muoiono, quanti ne tolgo, quante ne uccido, morti per lancio, quanto
    rischio, perdo tutto, più perdite che dadi, una per dado, togliere tre, doppia perdita, limite
    di perdite, costo di un lancio, danno massimo, vittime`,
  'attacker-dice': `dadi in attacco, dadi dell’attaccante, dadi rossi, con quanti dadi attacco,
    attaccare con tre dadi, attaccare con due dadi, attacco con due armate, attacco con tre carri,
    attacco con quattro carri, quattro dadi, cinque dadi, più di tre dadi, massimo tre dadi,
    armate per tre dadi, un dado per armata, armate meno uno, tre dadi contro uno, attaccare di
    tre, attaccare a tre, attacco di due, quanti dadi tiro, dadi per attaccare, più carri più
    dadi, massimo in attacco`,
  'defender-dice': `dadi in difesa, dadi del difensore, dadi blu, dadi bianchi, con quanti dadi
    difendo, difendere con tre dadi, difendersi con due dadi, difesa a tre, difendo di due,
    difendo con un carro, difendere con due armate, unica armata in difesa, terzo dado in difesa,
    massimo due dadi, due dadi contro uno, più dadi dell’attaccante, mi attaccano, vengo
    attaccato, sono sotto attacco, aiuto dai vicini, armate vicine in difesa, chiamare rinforzi,
    dadi di chi difende, massimo in difesa`,
  'fewer-dice': `meno dadi, tirare meno dadi, usarne meno, tutti i dadi, obbligato al massimo, per
    forza tre, per forza due, solo un dado, tirarne uno solo, scegliere quanti dadi, cambiare
    numero di dadi, ridurre i dadi, diminuire i dadi, aumentare i dadi, stesso numero di dadi,
    quanti l’avversario, sempre il massimo, rinunciare a un dado, meno del consentito, pur avendo
    più carri, cambiare a ogni lancio, dadi a scelta, di proposito, obbligo di tre dadi`,
  announce: `dichiarare, dichiarazione, annunciare, dichiarare l’attacco, dichiarare i dadi,
    dire quanti dadi, dirlo prima, chi tira prima, chi lancia per primo, chi dichiara prima,
    tirare insieme, contemporaneamente, in contemporanea, nello stesso momento, simultaneo,
    aspettare il lancio, dopo aver visto, vedere il tiro, decidere dopo, difensore tira dopo,
    aggiungere un dado dopo, togliere un dado dopo, un dado alla volta, dire da dove, ordine di
    lancio`,
  'cocked-dice': `dado caduto, cade dal tavolo, per terra, sul pavimento, sotto il tavolo, fuori
    dal tavolo, fuori dalla plancia, fuori dal coperchio, dado storto, dado inclinato, in bilico,
    di sbieco, di traverso, sullo spigolo, dado rotto, dado a cavallo, non è piatto, appoggiato,
    incastrato, contro la scatola, rotolato via, volato via, sotto il divano, ritirare solo
    quello, ritirarli tutti, uno sopra l’altro`,
  misrolls: `troppi dadi, un dado di troppo, tirato per sbaglio, lanciato per errore, numero
    sbagliato di dadi, tre invece di due, due invece di uno, più dadi del dovuto, non poteva
    tirarne tre, troppo presto, in anticipo, non ero pronto, senza avvisare, senza dichiarare,
    senza dire dove, non ha aspettato, lancio irregolare, tiro non valido, lancio nullo, annullare
    il tiro, rifare il lancio, tiro sbagliato, ha già tirato, ce ne siamo accorti`,
  'leave-one': `lasciare un’armata, lasciare un carro, almeno una, presidio, presidiare,
    guarnigione, di guardia, resta indietro, deve rimanere, territorio vuoto, lasciare vuoto,
    svuotare, sguarnito, senza armate, zero carri, abbandonare un territorio, attaccare con un
    carro, una sola armata, attaccare con tutto, ultimo carro attacca, minimo per attaccare,
    perdere il territorio attaccando, rimasto con uno, lasciare scoperto, carro solitario`,
  'move-in': `dopo la conquista, territorio conquistato, appena preso, occupare, occupazione,
    entrare, far entrare, avanzare, quante ne sposto, quanti carri porto, minimo da spostare,
    quanti i dadi, tante quante i dadi, dadi dell’ultimo lancio, obbligato a entrare, entrare con
    uno, spostarne solo uno, spostarle tutte, portare dentro, trasportare, nuovo territorio, dopo
    aver vinto, aggiungerne dopo, non voglio occuparlo, armate che hanno attaccato, spostamento di
    conquista`,
  'stop-attacking': `fermarsi, mi fermo, smettere, interrompere l’attacco, ritirarsi dall’attacco,
    fino alla fine, fino alla morte, a oltranza, cambiare bersaglio, attaccare un altro,
    riattaccare, riprendere l’attacco, continuare ad attaccare, quanti attacchi, quante volte
    attaccare, limite di attacchi, più attacchi, attacchi a catena, attacchi di fila, dal
    territorio appena conquistato, proseguire, attaccare più giocatori, dopo aver perso, annullare
    l’attacco, ripensarci, quante conquiste per turno`,
  'one-territory': `da due territori, da più territori, da due lati, due fronti, attacco
    combinato, attacco congiunto, a tenaglia, accerchiare, unire le armate, unire le forze,
    sommare i carri, due territori insieme, due bersagli, con un solo lancio, non confinante, non
    adiacente, attacco a distanza, territorio lontano, saltare un territorio, attaccare ovunque,
    attaccare me stesso, attaccarsi da soli, autoattacco, attaccare un mio territorio, poi da un
    altro, da dove attaccare`,
  'no-retreat': `difensore si ritira, ritirata, scappare, fuggire, fuga, indietreggiare, evacuare,
    salvare i carri, arrendersi, resa, cedere senza combattere, rifiutarsi di tirare, rifiutare lo
    scontro, non difendersi, obbligato a difendere, contrattaccare, contrattacco, rispondere
    all’attacco, attaccare a mia volta, difensore conquista, se vince il difensore, vincere in
    difesa, prendere il suo territorio, spostare mentre mi attaccano, attacco respinto`,
  pieces: `valore delle pedine, quanto vale il cannone, quanto vale il cavallo, quanto vale il
    fante, bandierina, bandiera, soldatino, miniature, pezzo grande, pezzi piccoli, pedina da
    cinque, pedina da dieci, vale cinque, vale dieci, cannone più forte, bonus cavalleria, bonus
    artiglieria, cambiare le pedine, spicciolare, scomporre, sostituire dieci carri, perdo tutto
    il cannone, attaccare con un cavallo, differenza tra le pedine, tipi di truppe, convertire`,
  'capture-card': `pescare, pesco una carta, quante carte pesco, quando si pesca, prendere la
    carta, diritto alla carta, mi spetta la carta, fare carta, cartina, una carta per territorio,
    una carta a turno, due conquiste due carte, più carte, carta a fine turno, pescare subito,
    senza conquistare, nessuna conquista, carta per la difesa, carta del territorio conquistato,
    cima del mazzo, ottenere carte, guadagnare una carta, carta premio, pesco lo stesso, almeno un
    territorio conquistato`,
  'battle-steps': `come si attacca, come si combatte, come si conquista, come funziona l’attacco,
    battaglia, combattimento, scontro, regole dei dadi, regole di attacco, spiegami il
    combattimento, passo passo, procedura, svolgimento, risolvere lo scontro, esempio di
    battaglia, attaccare in inferiorità, con meno armate, territorio più forte, ha più carri,
    conquista automatica, senza tirare, senza dadi, quando è conquistato, basta vincere un lancio,
    azzerare i difensori`,
  blitz: `blitz, attacco lampo, guerra lampo, attacco rapido, battaglia veloce, velocizzare,
    accelerare, tutto in una volta, in un colpo solo, risolvere subito, risoluzione automatica,
    lancio automatico, tiri automatici, simulatore, simulare la battaglia, lanciadadi, app per i
    dadi, dadi virtuali, dadi elettronici, battaglie lunghe, battaglie enormi, troppi lanci,
    evitare cento tiri, scorciatoia, all in`,
  'who-has-the-edge': `vantaggio, avvantaggiato, favorito, svantaggiato, sfavorito, chi è
    favorito, meglio attaccare o difendere, conviene attaccare, vantaggio dell’attaccante,
    vantaggio del difensore, difesa più forte, attacco più forte, statisticamente, in media,
    perdite medie, valore atteso, tre contro due, a parità di armate, forze pari, stesso numero di
    carri, chi vince più spesso, alla lunga, sbilanciato, equilibrato, chi perde di più`,
  'one-or-two-dice': `uno o due dadi, meglio uno o due, conviene un dado, conviene due dadi,
    meglio difendere con uno, meglio difendere con due, difesa migliore, difesa ottimale, quanti
    dadi conviene, ha senso un dado, perché tirarne meno, rischiare meno, più prudente, più
    sicuro, resistere di più, tenere il territorio, limitare le perdite, meglio tre dadi, due o
    tre dadi, conviene il massimo, scelta migliore dei dadi, dadi consigliati, vantaggio di un
    dado`,
  'armies-needed': `quante armate servono, quanti carri servono, quanti ne occorrono, quanti ce ne
    vogliono, bastano, sufficienti, abbastanza armate, per essere sicuro, andare sul sicuro,
    conquista certa, vittoria garantita, buone probabilità, 80 per cento, rapporto di forze,
    proporzione, il doppio dei carri, il triplo, superiorità numerica, margine, regola pratica,
    per sfondare, per battere dieci, quanto grande l’esercito, quanti portarne, attacco sicuro`,
  'fair-dice': `truccati, dadi truccati, taroccati, pilotati, manipolati, sfiga, sfigato,
    sfortuna, sfortunato, iella, scalogna, che culo, fortuna sfacciata, perdo sempre, sempre uno,
    fa sempre sei, serie negativa, di fila, casuali, davvero random, generatore, dadi onesti, dadi
    maledetti, legge dei grandi numeri, prima o poi esce, com’è possibile`,
  'how-to-play': `come si gioca, regole base, regole del gioco, regolamento, istruzioni, spiegami
    il gioco, spiegazione, riassunto, in breve, in due parole, mai giocato, prima partita,
    principiante, sono nuovo, imparare, insegnami, tutorial, guida rapida, panoramica, cos’è
    Risiko, in cosa consiste, come funziona Risiko, gioco classico, senza obiettivi, senza
    missioni`,
  contents: `contenuto, scatola, confezione, componenti, materiale, dotazione, cosa c’è dentro,
    incluso, inventario, elenco dei pezzi, quante carte in tutto, carte nel mazzo, quanti jolly,
    quanti dadi ci sono, quanti dadi servono, cinque dadi, 56 carte, 42 carte, quante pedine per
    colore, quanti eserciti, manca qualcosa, gioco completo, pezzi mancanti, cosa serve per
    giocare, tabellone`,
  players: `quanti giocatori, numero di giocatori, in quanti si gioca, quante persone,
    partecipanti, massimo di giocatori, minimo di giocatori, fino a quanti, da solo, solitario,
    giocatore singolo, in tre, in sei, in sette, in otto, siamo in sette, settimo giocatore, più
    di sei, bastano due, siamo troppi, siamo in tanti, gruppo numeroso, aggiungere un giocatore,
    da due a sei`,
  'game-length': `quanto dura, durata, durata media, quanto tempo, quante ore, quanti minuti,
    quanto ci vuole, partita lunga, non finisce mai, infinita, tutta la notte, una serata, limite
    di tempo, limite di turni, quanti giri, numero di round, età, età minima, età consigliata, da
    che età, quanti anni, bambini, adatto a mio figlio, otto anni, dieci anni`,
  'starting-armies': `armate iniziali, carri iniziali, truppe di partenza, dotazione iniziale,
    esercito iniziale, con quante si parte, con quanti si inizia, quanti carri a testa, armate
    ciascuno, a inizio partita, quante armate in tre, quanti carri in quattro, quante in cinque,
    quante in sei, 40 armate, 35 armate, 30 carri, 25 carri, 20 armate, comprese quelle già messe,
    incluse nel totale, uguali per tutti, stesse armate all’inizio, carri da distribuire,
    preparazione armate`,
  claiming: `scegliere i territori, scelta iniziale, territori iniziali, si scelgono, si
    distribuiscono, a caso, sorteggiati, assegnazione, spartizione, spartirsi la mappa,
    preparazione, setup, disposizione iniziale, schieramento iniziale, piazzamento iniziale, uno
    alla volta, tre alla volta, a turno, territorio libero, territori ancora vuoti, seconda
    armata, tutte insieme all’inizio, armate rimanenti, condividere un territorio, due colori
    sullo stesso, rivendicare`,
  dealing: `territori in più, territori che avanzano, territori avanzati, due territori rimasti,
    ultimi due territori, un territorio in meno, uno in più, non divisibile, 42 diviso 4, 42
    diviso 5, divisione non esatta, parti uguali, numero diverso di territori, dispari, non
    tornano i conti, quanti territori a testa, territori in quattro, territori in cinque, a chi
    vanno, carte che avanzano, restano vuoti, compensazione, compenso, ingiusto, chi ne ha meno`,
  deck: `preparare il mazzo, mazzo iniziale, carte all’inizio, mescolare all’inizio, mischiare
    le carte, togliere le missioni, togliere gli obiettivi, separare le carte, togliere i jolly,
    rimettere i jolly, jolly nel mazzo, a faccia in giù, mazzo coperto, accanto alla plancia, dove
    va il mazzo, carte iniziali, partire con carte, tenere le carte distribuite, restituire le
    carte, ridare le carte, raccogliere le carte, dopo la distribuzione, mano iniziale, mazzo di
    pesca`,
  'first-player': `chi inizia, chi comincia, chi parte, chi gioca per primo, primo giocatore,
    primo di mano, chi apre, a chi tocca, chi piazza per primo, chi sceglie per primo, tiro
    iniziale, dado per iniziare, più alto inizia, il più giovane, senso orario, senso antiorario,
    a sinistra, a destra, verso del gioco, ordine dei giocatori, chi viene dopo, pareggio per
    iniziare, spareggio iniziale, ritirare per chi inizia, sorteggio`,
  'two-players': `in due, due giocatori, siamo in due, partita a due, regole per due, uno contro
    uno, 1v1, testa a testa, duello, io e mia moglie, neutrale, neutrali, armate neutre, esercito
    neutrale, terzo colore, terzo esercito, giocatore fantasma, giocatore fittizio, col morto,
    attaccare i neutrali, tirare per i neutrali, neutrali attaccano, rinforzi ai neutrali,
    eliminare i neutrali, 14 territori`,
  teams: `squadre, a squadre, in squadra, a coppie, in coppia, team, due contro due, 2v2, tre
    coppie, compagno, compagno di squadra, partner, socio, vincere insieme, vincere in due,
    vittoria condivisa, vittoria comune, dividere la vittoria, due vincitori, un solo vincitore,
    cooperativo, coop, tutti contro tutti, ognuno per sé, fazioni`,
  'turn-order': `fasi del turno, ordine delle fasi, sequenza, struttura del turno, svolgimento del
    turno, cosa faccio nel turno, cosa viene prima, tre fasi, obbligato ad attaccare, attacco
    obbligatorio, senza attaccare, non attaccare, passare, passo, saltare il turno, saltare
    l’attacco, attaccare al primo turno, attaccare al primo giro, attaccare dopo lo spostamento,
    spostare prima di attaccare, spostare tra gli attacchi, spostare e poi attaccare, attaccare
    prima di piazzare, prima i rinforzi, invertire l’ordine`,
  reinforcements: `quanti rinforzi, calcolo dei rinforzi, quante armate ricevo, quanti carri
    prendo, mi spettano, a ogni turno, inizio turno, diviso tre, dividere per tre, ogni tre
    territori, contare i territori, arrotondare, per difetto, per eccesso, resto della divisione,
    minimo tre, almeno tre, meno di nove territori, pochi territori, un solo territorio rimasto,
    rinforzi al primo turno, rinforzi senza attaccare, nuove armate, rendita, si aggiungono ai
    bonus`,
  continents: `continente, bonus continente, continente intero, continente completo, tutto il
    continente, quanto vale l’Asia, quanto dà l’Europa, Africa, Oceania, Australia, Nord America,
    Sud America, America del Nord, America del Sud, chiudere un continente, completare il
    continente, tenere per un giro, bonus subito, bonus ogni turno, due continenti, manca un
    territorio, rompere il continente, bucare il continente, perdere il bonus, fa parte di,
    territori del continente,
    quanti carri dà l’Asia, quante armate per l’Europa, quanto vale l’Africa,
    quanti carri per l’Oceania, quanto dà il Nord America, armate per il Sud America`,
  'placing-armies': `dove metto i rinforzi, piazzare, posizionare, schierare, disporre,
    rinforzare, distribuire i rinforzi, dividere i rinforzi, tutti su un territorio, tutte nello
    stesso, sparpagliare, dove voglio, fuori dal continente, solo nel continente, tenere da parte,
    conservare i rinforzi, tenere di riserva, metterli dopo, piazzare tra gli attacchi, piazzare a
    metà turno, su territorio nemico, appena piazzate, usarle subito, muovere mentre piazzo, fase
    di rinforzo`,
  'army-limit': `limite di armate, limite per territorio, massimo su un territorio, numero massimo
    di carri, tetto, tetto massimo, capienza, quante ce ne stanno, quanti carri può contenere,
    troppe armate, ammassare, accumulare, ammucchiare, impilare, torre di carri, esercito enorme,
    illimitate, senza limite, 12 armate, dodici carri, più di dodici, cinquanta carri, cento
    armate, territorio pieno, non c’è spazio`,
  'out-of-pieces': `finito i carri, finito le pedine, finite le armate, carri esauriti, pezzi
    terminati, non ho più carri, non bastano le pedine, a corto di pezzi, scorta vuota, riserva
    finita, scatolina vuota, tutti sulla plancia, finite le bandierine, altro colore, colore
    inutilizzato, monete, fagioli, bottoni, segnalini, foglietto, sostituti, pedine di scorta,
    perdo i rinforzi, niente da piazzare, mancano soldatini`,
  borders: `confina, confinano, confini, confinanti, adiacenti, limitrofi, si toccano,
    collegati, collegamento, linea tratteggiata, trattini, via mare, attraverso il mare, oceano,
    rotta marittima, isola, Alaska Kamchatka, Brasile Africa del Nord, Groenlandia Islanda, Africa
    Orientale Medio Oriente, bordo della mappa, da un lato all’altro, giro del mondo, stretto di
    Bering, senza linea, ponte`,
  fortifying: `spostamento strategico, spostamento finale, spostamento di fine turno,
    fortificare, fortificazione, manovra, mossa finale, movimento truppe, quanti spostamenti, due
    spostamenti, più spostamenti, un solo spostamento, quante armate spostare, dividere lo
    spostamento, verso più territori, spostare da più territori, spostare senza attaccare,
    spostare senza conquistare, spostamento obbligatorio, saltare lo spostamento, ridistribuire,
    riorganizzare, riportare indietro, trasferire carri, chiudere il turno`,
  'fortifying-distance': `quanto lontano, fin dove, distanza, spostare lontano, spostare ovunque,
    solo confinante, solo adiacente, spostamento non confinante, territori collegati, territori
    connessi, catena di territori, percorso, corridoio, strada continua, passare attraverso,
    passando dai miei, attraversare il nemico, scavalcare, di quanti territori, due territori di
    distanza, un passo, spostare via mare, in un altro continente, territorio isolato,
    teletrasporto`,
  'card-sets': `tris valido, combinazione, combinazioni valide, fare tris, è un tris, formare un
    tris, tre uguali, tre diverse, tre simboli, stesso simbolo, uno per tipo, tre fanti, tre
    cannoni, tre cavalieri, fante cavallo cannone, jolly, matta, due jolly, jolly e due uguali,
    jolly e due diverse, due uguali una diversa, due fanti un cannone, solo due carte, quattro
    carte senza tris, tris garantito, territori non miei,
    a cosa serve il jolly`,
  'set-values': `valore del tris, quanto vale il tris, quanto dà il tris, quante armate per tris,
    primo tris, secondo tris, terzo tris, sesto tris, settimo tris, prossimo tris, progressivo,
    crescente, aumenta, sale, valore fisso, tabella dei tris, dopo 15, valore massimo, ricomincia
    da quattro, si azzera, per giocatore o globale, tris degli altri, tre cannoni valgono, tris
    misto vale, valore con jolly, 4 6 8 10`,
  'when-to-trade': `quando giocare il tris, quando calare, obbligato a calare, tris obbligatorio,
    costretto a scambiare, cinque carte, quinta carta, limite di carte, massimo carte in mano,
    quante carte tenere, tenere il tris, conservare il tris, aspettare a giocarlo, accumulare
    carte, tris a inizio turno, due tris, doppio tris, più tris insieme, carta appena pescata,
    giocarlo subito, tris fuori turno, calare nel turno altrui, tris per difendermi, tris mentre
    mi attaccano, cambiare le carte`,
  'late-trade': `tris dopo l’attacco, dopo aver attaccato, già attaccato, già tirato, tris a metà
    turno, tris durante l’attacco, tris tra due attacchi, tris a fine turno, calare dopo,
    scambiare tardi, troppo tardi, in ritardo, ancora in tempo, dimenticato il tris, scordato di
    calare, tris non giocato, saltato lo scambio, doveva scambiare, accorto del tris, cinque carte
    senza scambiare, sei carte per errore, penalità tris, recuperare il tris, tris per continuare`,
  'territory-bonus': `due armate extra, due carri in più, più due, +2, bonus di due, bonus
    territorio, bonus della carta, territorio sulla carta, territorio raffigurato, territorio
    indicato, carta del mio territorio, possiedo il territorio, territori miei nel tris, due per
    ogni carta, tutti e tre miei, sei armate extra, dove vanno le due, metterle altrove, su quel
    territorio, carta corrispondente, pescato un mio territorio, territorio di un altro, bonus al
    proprietario, carta dà il territorio, nome sulla carta`,
  elimination: `eliminare un giocatore, eliminato, eliminazione, fatto fuori, buttato fuori,
    ucciso un giocatore, spazzato via, fuori dal gioco, perso l’ultimo territorio, ultima armata,
    colpo di grazia, prendo le sue carte, carte dell’eliminato, ereditare, chi prende le carte,
    bottino, sei o più carte, scambiare immediatamente, scendere a quattro, premio per
    l’eliminazione, rientrare, tornare in gioco, resuscitare, eliminare al primo giro, ancora vivo`,
  'card-secrecy': `carte segrete, carte nascoste, carte coperte, carte scoperte, a carte scoperte,
    mostrare le carte, far vedere, nascondere, rivelare la mano, guardare le carte altrui,
    sbirciare, spiare, quante carte ha, dire quante carte, chiedere quante carte, numero di carte
    pubblico, mentire sulle carte, obbligato a mostrare, visibili, informazione pubblica, in
    vista, sul tavolo, mostrare la pescata, sapere le sue carte`,
  'empty-deck': `mazzo finito, mazzo esaurito, mazzo vuoto, finite le carte, finiscono le carte,
    carte terminate, niente da pescare, niente più carte, ultima carta, rimescolare, rimischiare,
    scarti, pila degli scarti, carte usate, carte già giocate, dove vanno i tris, sotto il mazzo,
    in fondo al mazzo, rimettere nel mazzo, nuovo mazzo, rifare il mazzo, riutilizzare, riciclare,
    valore dopo il rimescolamento`,
  winning: `come si vince, vincere la partita, vittoria, condizione di vittoria, scopo del
    gioco, vincitore, quando finisce, fine del gioco, conquistare il mondo, dominio del mondo,
    conquista totale, tutta la mappa, tutti i territori, 42 territori, eliminare tutti, tutti gli
    avversari, ultimo rimasto, ultimo sopravvissuto, maggioranza dei territori, basta la
    maggioranza, più continenti, metà mappa, quanti territori per vincere, cosa serve per vincere`,
  'ending-early': `finire prima, chiudere in anticipo, interrompere la partita, sospendere, non
    abbiamo tempo, tempo scaduto, si è fatto tardi, andare a dormire, ultimo giro, vincere ai
    punti, chi è in testa, partita non finita, accorciare, abbandona, abbandono, se ne
    va, deve andare via, andare a casa, lascia la partita, si ritira dal gioco, molla, ragequit,
    carri di chi lascia, lasciare tutto a qualcuno`,
  missions: `missione segreta, obiettivo segreto, con gli obiettivi, modalità missioni, come
    funzionano gli obiettivi, carta obiettivo, distribuire gli obiettivi, un obiettivo a testa,
    tenere segreto, dire il mio obiettivo, svelare la missione, obiettivo nascosto, cambiare
    obiettivo, scambiare missione, pescarne un altro, nuovo obiettivo, obiettivo impossibile,
    troppo difficile, non mi piace, ereditare l’obiettivo, obiettivo dell’eliminato, prendere la
    sua missione, rubare l’obiettivo, variante a missioni`,
  'mission-done': `obiettivo raggiunto, obiettivo completato, missione compiuta, ho fatto
    l’obiettivo, chiudere l’obiettivo, vinco subito, vittoria immediata, all’istante, aspettare
    fine turno, mantenere per un giro, tenere l’obiettivo, resistere un turno, dichiarare
    vittoria, mostrare l’obiettivo, girare la carta, dimostrare, quando è completo, vincere fuori
    turno, nel turno altrui, completare con lo spostamento, completare con i rinforzi, vincere
    piazzando, a metà turno, accorto di aver vinto`,
  'mission-list': `quali obiettivi, quali missioni, elenco degli obiettivi, lista delle missioni,
    tutti gli obiettivi, quanti obiettivi, quante missioni, obiettivi possibili, tipi di
    obiettivo, dodici missioni, 18 territori, 24 territori, due armate ciascuno, Asia e Africa,
    Asia e Sud America, terzo continente, continente a scelta, testo dell’obiettivo, cosa dice la
    carta, cosa significa, obiettivi avanzati, obiettivi non distribuiti, guardare quelli rimasti,
    missioni inutilizzate, obiettivi nella scatola`,
  'mission-colors': `distruggere un colore, distruggere le armate, distruggi i rossi, eliminare il
    blu, armate gialle, armate verdi, armate nere, armate viola, obiettivo distruzione, obiettivo
    killer, mio stesso colore, distruggere me stesso, sono io il colore, colore non in gioco,
    colore assente, nessuno ha quel colore, lo elimina un altro, ucciso da altri, eliminato da
    qualcun altro, rubato l’uccisione, la mia vittima, mio bersaglio eliminato, devo eliminarlo
    io, diventa 24 territori, obiettivo di riserva`,
  'capital-risk': `capitale, capitali, Risiko capitale, modalità capitali, Capital Risk, quartier
    generale, quartieri generali, QG, base, sede, roccaforte, scegliere la capitale, perdere la
    capitale, capitale conquistata, riprendere la capitale, riconquistare il QG, tutte le
    capitali, tenere la propria capitale, senza capitale, difendere la capitale, bonus capitale,
    dadi della capitale, carta della capitale, capitale nel tris, vincere con le capitali`,
  alliances: `alleanza, allearsi, alleato, patto, patto di non aggressione, tregua, accordo,
    mettersi d’accordo, pace, diplomazia, trattare, negoziare, promessa, tradire, tradimento,
    rompere il patto, pugnalare alle spalle, coalizzarsi, fare comunella, biscotto, parlare al
    tavolo, suggerire, scambiare carte tra giocatori, regalare carte, prestare armate, cedere un
    territorio`,
  forgotten: `dimenticato, scordato, mi sono dimenticato, dimenticanza, non ho pescato,
    dimenticato la carta, scordato i rinforzi, dimenticato il bonus, dimenticato lo spostamento,
    carri non presi, contato male, presi di meno, recuperare, prenderla dopo, pescare in ritardo,
    me ne accorgo dopo, ricordato dopo, turno già passato, successivo ha già tirato, ormai è
    tardi, svista, piazzato male, cambiare idea sui rinforzi, carro messo è messo, correggere il
    piazzamento`,
  'card-reroll': `ritirare, rilanciare, ritiro, rilancio, reroll, ritirare un dado, ripetere il
    tiro, rilancio con carta, carta per ritirare, mostrare la carta territorio, carta in
    battaglia, carta del territorio attaccato, carta del territorio attaccante, seconda
    possibilità, secondo tentativo, tiro brutto, difensore può ritirare, attaccante può
    rilanciare, scartare per ritirare, perdo la carta, tengo la carta mostrata, entrambe le carte,
    due rilanci, regola del vantaggio`,
  commander: `comandante, regola del comandante, generale, condottiero, commander, leader, usare
    il comandante, girare un dado, girare sul sei, trasformare in sei, cambiare in 6, diventa un
    sei, mettere a sei, sei automatico, sei gratis, sei garantito, modificare un dado, una volta
    per turno, comandante due volte, comandante in difesa, comandante contro sei, potere del
    comandante, sei del comandante, voltare il dado`,
  editions: `edizione, edizioni, versione, altre versioni, differenze, Risk o RisiKo, RisiKo
    italiano, versione italiana, versione americana, internazionale, Editrice Giochi, Hasbro, tre
    dadi in difesa, da noi tre dadi, Legacy, cicatrici, bunker, Global Domination, dadi nell’app,
    zombie, capitale nell’app, vecchia scatola, nuova edizione, 1993, 2003, regole cambiate`,
  'expert-rules': `regole per esperti, regole avanzate, regole opzionali, regole facoltative,
    varianti, varianti ufficiali, regole extra, regole aggiuntive, regole speciali, regole
    alternative, giocatori esperti, modalità esperto, varianti del 1993, cinque varianti, quali
    varianti, usarne solo una, usarle tutte, combinare le varianti, separatamente, concordare
    prima, tutti d’accordo, sono obbligatorie, tris più lenti, aumento di uno, spostamento
    ampliato`,
  uncovered: `strategia, strategia migliore, tattica, apertura, migliore apertura, prima mossa
    migliore, trucchi per vincere, consigli strategici, continente migliore, territorio migliore,
    dove conviene partire, chi mi conviene attaccare, giocare aggressivo, arroccarsi, battere mio
    fratello, colore migliore, comprare, acquistare, prezzo, quanto costa, euro, sconto, offerta,
    negozio, Amazon, usato, spedizione, ricambi, rimborso, garanzia, regalo di Natale, valore da
    collezione, giocare online, multiplayer, server, account, password, scaricare, installare,
    Steam, PlayStation, Xbox, Switch, abbonamento, gemme, classifica, lag, Discord, torneo,
    campionato, club, chi l’ha inventato, storia del gioco, record, recensione, Monopoli, scacchi,
    dama, Catan, Cluedo, Scarabeo, poker, briscola, scopa, burraco, tombola, Dungeons and Dragons,
    Axis and Allies, meteo, che tempo fa, ricetta, pizza, calcio, film, musica, barzelletta,
    poesia, compiti, traduzione, notizie, politica, vacanza, treno, rischio finanziario, risiko
    bancario, dipingere le miniature,
    sdadata`,
};
