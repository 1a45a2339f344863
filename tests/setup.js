// framer-motion throws when one of happy-dom's animations finishes. Without them it uses its own.
delete globalThis.Element?.prototype.animate;
