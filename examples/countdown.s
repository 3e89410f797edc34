# A whole program in assembly: `rivet run examples/countdown.s`.
# It defines _start, so it gets no start-up code, and talks to Linux itself.

	.equ	WRITE, 64
	.equ	EXIT, 93

	.macro	system number
	li	a7, \number
	ecall
	.endm

	.text
	.globl	_start
_start:
	li	s0, '3'
	li	s1, '0'
1:	sb	s0, line, t0
	call	print
	addi	s0, s0, -1
	bge	s0, s1, 1b
	li	a0, 0
	system	EXIT

print:
	li	a0, 1			# standard output
	lla	a1, line
	li	a2, 2
	system	WRITE
	ret

	.data
line:	.ascii	"?\n"
