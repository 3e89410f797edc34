SECTIONS { .text : { *(.text) vectors.o(.text) } }
