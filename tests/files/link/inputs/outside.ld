MEMORY { ram : ORIGIN = 0x1000, LENGTH = 1K }
SECTIONS { .text 0x800 : { *(.text) } > ram  /DISCARD/ : { *(.gone) } }
copy = gone;
ratio = 1 / SIZEOF(.text) % 0;
