Output screenshots/demo.gif
Source screenshots/terminal.tape
Set Theme "Catppuccin Mocha"

Hide
Type "dicedp 1"
Enter
Sleep 700ms
Type "K"
Show
Sleep 1s
Type@800ms "++"
Sleep 1s
Type "2"
Sleep 1s
Down@900ms 2
Right@500ms 7
Sleep 2s
Enter
Sleep 2.5s
Escape
Sleep 300ms
Type " "
Sleep 4s
Type "1n"
Sleep 1s
Type@700ms "]]]]"
Sleep 1.5s
Hide
Type "nd60"
Enter
Type "2"
Sleep 300ms
Type "/0 0"
Enter
Type "vg"
Sleep 500ms
Show
Sleep 700ms
Down@120ms 60
Sleep 2s
