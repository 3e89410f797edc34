# A script may build on the value that an object gave a symbol, which moves as the code shrinks.
# RUN relaxed: rivet as %s -o %t.o
# RUN relaxed: rivet ld %t.o -T %S/inputs/overrides.ld -o %t
# RUN relaxed: rivet objdump -t %t | grep kept|moved
# RUN last: rivet ld %t.o -T %S/inputs/overrides.ld --defsym=kept=7 -o %t
# RUN last: rivet objdump -t %t | grep kept
# RUN outside: rivet ld %t.o -T %S/inputs/outside.ld -o %t
# RUN missing: rivet ld %t.o -T %S/inputs/missing.ld -o %t
# RUN strange: rivet ld %t.o -T %S/inputs/strange.ld -o %t
# RUN same: rivet ld %t.o -Map=%t -o %t
# RUN same: rivet ar rcT %t.a %t.o
# RUN same: rivet ld --whole-archive %t.a -o %t.o
	.globl	_start, kept, moved, gone
_start:	call	kept
kept:	nop
moved:	ret
	.section .gone, "a"
gone:	.byte	0

# relaxed: 0000000000001004 g .text 0000000000000000 kept
# relaxed: 0000000000001106 g .text 0000000000000000 moved

# last: 0000000000000007 g *ABS* 0000000000000000 kept

# outside: inputs/outside.ld:2:12: error: .text starts at 0x800, outside memory region 'ram' [0x1000, 0x1400)
# outside: 2 | SECTIONS { .text 0x800 : { *(.text) } > ram /DISCARD/ : { *(.gone) } }
# outside: | ^~~~~
# outside: inputs/outside.ld:3:8: error: 'gone' is in the discarded t.o:(.gone)
# outside: 3 | copy = gone;
# outside: | ^~~~
# outside: inputs/outside.ld:4:27: error: division by zero
# outside: 4 | ratio = 1 / SIZEOF(.text) % 0;
# outside: | ^
# outside: exit 1

# missing: inputs/missing.ld:1:31: error: cannot find 'vectors.o'
# missing: 1 | SECTIONS { .text : { *(.text) vectors.o(.text) } }
# missing: | ^~~~~~~~~
# missing: exit 1

# strange: inputs/strange.ld:1:14: error: 'k' is not a number
# strange: 1 | PHDRS { text k; }
# strange: | ^
# strange: exit 1

# same: t: error: two outputs of the link would be this one file
# same: hint: give the listing a name of its own
# same: exit 1
# same: t.o: error: the output is also the input 't.o'
# same: hint: choose another name for the output
# same: exit 1
