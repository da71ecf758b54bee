### The teacher’s page.

title = My class: Lilyflip
heading = My class
