# Directives that compilers never write, but people do.
	.offset	0
next:	.space	8
key:	.word	0
flag:	.ds.b	1
	.balign	4
value:	.ds.l	2
size = .
	.struct	-16
low:	.struct	low + 4
high:	.org	64
end:

	.text
	.func	walk
walk:	ld	a0, next(a0)
	lw	a1, value(a0)
	addi	sp, sp, high
	li	a2, size
	.endfunc
	.pushsection .rodata
	.offset	2
two:	.previous
	.byte	key, flag, end, two
	.popsection
	ret

	.data
	.dc	1, 2
	.dc.s	1.5
	.dc.d	-2.25
	.dcb	2, 0x1234
	.dcb.b	3, 7
	.balign	2, 0xff
	.dcb.l	2, -3
	.dcb.s	2, 0.5
	.dcb.d	1, 1e100
	.ds	1
	.ds.w	2, 9
	.ds.s	1
	.ds.d	1
	.balignw 16, 0xabcd
	.word	1
	.balignl 16, -1
	.half	1
	.p2alignw 3, 0x0102
	.word	1
	.p2alignl 5, 0x01020304, 8
	.p2alignl 4, 0x01020304
	.half	1
	.half	0
	.word	. - .data
	.float	0r1.5e+02

# A use before all assignments sees the first, and .eqv is worked out at each use.
	.word	counter
	.set	counter, 1
	.eqv	double, 2 * counter
	offset == . - .data
	.word	double, offset
	.set	counter, counter + 4
	.word	double, offset, counter

# Sizes that depend on what follows, in this section or another.
	.fill	2f - 1f, 2, 0x1234
1:	.word	0
2:	.balign	32
	.text
	.option	norelax
	.skip	4f - 3f, 0xee
3:	beqz	a0, 4f
	beqz	a1, 4f
4:	.skip	6f - 5f
	.section .replacement, "ax"
5:	beqz	a0, 6f
6:	.data
