theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-contrast = High contrast
theme-named = { $name }

theme-unknown = There is no theme called “{ $name }”. The themes are: { $themes }.
theme-exists = There is a theme called “{ $name }” already. Choose another name.
theme-bad-name = “{ $name }” cannot name a theme: use letters, digits, spaces, - or _, at most { $most } in all.
theme-no-home = There is no user folder to copy the theme to. Set AKNA_HOME to one.
theme-not-copied = The theme could not be copied here: { $cause }

asset-unreadable = It cannot be read: { $cause }
asset-not-a-file = It is not an ordinary file.
asset-too-large = The file is too large: the limit is { $most } MB.
file-is-misnamed = The name that Akna looks for is { $name }.
picture-broken = It is not a whole PNG or BMP picture.
picture-too-large = The picture is too large: each side can be 1 to { $most ->
        [1] 1 pixel
       *[other] { $most } pixels
    }.
skin-wrong-size = A bitmap of { $size } is not a skin. A skin is 144x122, or larger with 9 cells across.
digits-wrong-width = It holds { $digits ->
        [1] 1 sign
       *[other] { $digits } signs
    } side by side, 0 to 9 and a minus, so it cannot be { $width ->
        [1] 1 pixel
       *[other] { $width } pixels
    } wide.
sound-broken = It is not a whole WAV file of uncompressed mono or stereo sound at 8 to 192 kHz.
sound-too-long = The sound is too long: the limit is { $most ->
        [1] 1 second
       *[other] { $most } seconds
    }.
font-broken = It is not a whole OpenType or TrueType font.

style-bad-line = Line { $line } was skipped. Set each key once, with its value in quotes: accent = "#3b6fd4"
style-bad-colour = { $key } must be a colour such as "#3b6fd4".
style-bad-scaling = scaling must be "smooth" or "pixel".
style-unknown-key = There is no key “{ $key }”. Is it “{ $meant }”?
style-other-version = This release knows only version = { $known }, so the theme may look wrong.
