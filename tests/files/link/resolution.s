# Archives in any position, weak and common symbols, groups, merged strings and --wrap.
# RUN link: rivet as %s -o %t.o
# RUN link: rivet as %S/inputs/library.s -o %t-library.o
# RUN link: rivet as %S/inputs/unused.s -o %t-unused.o
# RUN link: rivet ar rcs %t.a %t-unused.o %t-library.o
# RUN link: rivet ld %t.a %t.o --wrap=value -o %t -t -y replaced
# RUN link: rivet run %t
# RUN thin: rivet ar rcT %t-thin.a %t-unused.o %t-library.o
# RUN thin: rivet ld %t.o %t-thin.a --wrap=value -o %t
# RUN thin: rivet run %t
# RUN partial: rivet ld -r %t.o %t.a --wrap=value -o %t-both.o
# RUN partial: rivet ld %t-both.o -o %t
# RUN partial: rivet run %t
# RUN whole: rivet ld %t.o --whole-archive %t.a --wrap=value -o %t
	.include "inputs/check.inc"
	start
	call	value
	want	a0, 101, 1
	call	replaced
	want	a0, 20, 2
	call	once
	want	a0, 3, 3
	.weak	optional
	lla	a0, optional
	want	a0, 0, 4
	lla	a0, buffer
	andi	a1, a0, 15
	want	a1, 0, 5
	lla	a1, _end
	sub	a1, a1, a0
	sltiu	a1, a1, 64
	want	a1, 0, 6
	lla	a0, greeting + 7
	lla	a1, .Ltail
	same	a0, a1, 7
	quit	0

	.globl	__wrap_value
__wrap_value:
	mv	s0, ra
	call	__real_value
	addi	a0, a0, 100
	jr	s0
	.weak	replaced
replaced:
	li	a0, 10
	ret
	.comm	buffer, 8, 4
	.section .text.once, "axG", @progbits, once, comdat
	.globl	once
once:	li	a0, 3
	ret
	.section .rodata.str1.1, "aMS", @progbits, 1
.Ltail:	.asciz	"world"

# link: t.o: definition of replaced
# link: t.a(t-library.o): definition of replaced
# link: t.o
# link: t.a(t-library.o)

# whole: t.a(t-unused.o):(.text+0x0): error: undefined symbol 'never_defined', used by optional
# whole: hint: add the object or library that defines it
# whole: exit 1
