# 80 columns by 24 rows.
Set Shell bash
Set FontFamily "DejaVu Sans Mono, WenQuanYi Micro Hei Mono"
Set FontSize 20
Set LetterSpacing 0
Set Width 1020
Set Height 620
Set Padding 16
Set Framerate 12
Set CursorBlink false
Set TypingSpeed 60ms
