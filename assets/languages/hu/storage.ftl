not-saved = Az Akna nem tud menteni, de a játék folytatható. { $cause }
not-read = Az Akna nem tudja beolvasni a mentett adatokat, de a játék folytatható. { $cause }
file-is-kept = { $file }: { $cause } A fájl érintetlen marad, az Akna egy újban folytatja.
from-a-newer-release = Az Akna egy újabb kiadásából származik.
no-usable-file = Sem ez a fájl, sem a helyettesítői nem használhatók.
no-home-folder = Nincs saját mappa. Adj meg egyet az AKNA_HOME változóban.
