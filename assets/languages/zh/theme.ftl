theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
theme-contrast = 高对比度
theme-named = { $name }

theme-unknown = 没有名为“{ $name }”的主题。现有主题：{ $themes }。
theme-exists = 已有名为“{ $name }”的主题，请换一个名称。
theme-bad-name = “{ $name }”不能用作主题名称：请使用 1 到 { $most } 个文字、数字、空格、- 或 _。
theme-no-home = 没有可存放主题副本的用户文件夹。请用 AKNA_HOME 指定一个。
theme-not-copied = 无法将主题复制到此处：{ $cause }

asset-unreadable = 无法读取：{ $cause }
asset-not-a-file = 这不是普通文件。
asset-too-large = 文件过大：上限为 { $most } MB。
file-is-misnamed = Akna 查找的文件名是 { $name }。
picture-broken = 这不是完整的 PNG 或 BMP 图片。
picture-too-large = 图片过大：每边须为 1 到 { $most } 像素。
skin-wrong-size = { $size } 的位图不是皮肤。皮肤为 144x122，或更大且宽度为 9 格。
digits-wrong-width = 图中并排 { $digits } 个符号（0 到 9 和负号），所以宽度不能是 { $width } 像素。
sound-broken = 这不是完整的 WAV 文件（须为未压缩的单声道或立体声，8 到 192 kHz）。
sound-too-long = 声音过长：上限为 { $most } 秒。
font-broken = 这不是完整的 OpenType 或 TrueType 字体。

style-bad-line = 已跳过第 { $line } 行。每个键只能设置一次，值须加引号：accent = "#3b6fd4"
style-bad-colour = { $key } 须为颜色，例如 "#3b6fd4"。
style-bad-scaling = scaling 须为 "smooth" 或 "pixel"。
style-unknown-key = 没有“{ $key }”这个键。是不是“{ $meant }”？
style-other-version = 本版本只支持 version = { $known }，主题可能显示异常。
