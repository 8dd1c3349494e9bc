Source screenshots/terminal.tape
Set Theme "Github"

Hide
Type "clear; dicedp 100 --algorithm series"
Enter
Sleep 700ms
Type "n"
Show
Sleep 600ms
Screenshot screenshots/light.png
Sleep 300ms
Ctrl+C
Sleep 200ms
