not-saved = Akna cannot save, but you can play on. { $cause }
not-read = Akna cannot read what it has stored, but you can play on. { $cause }
file-is-kept = { $file }: { $cause } The file is kept untouched, and Akna goes on in a new one.
from-a-newer-release = It is from a newer release of Akna.
no-usable-file = Neither this file nor any that stands in for it can be used.
no-home-folder = There is no home folder. Name one in AKNA_HOME.
