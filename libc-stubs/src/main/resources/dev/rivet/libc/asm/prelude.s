# Stands before every assembly file of the library. The build defines these symbols first:
#   XLEN      32 or 64
#   ABI_FLEN  the width of floating-point argument registers: 0, 32 or 64
#   RVE       1 with the base of sixteen registers
#   ABI_E     1 under ilp32e and lp64e
#   ZCMT      1 with table jumps

	.equ	WORD, XLEN / 8

# Opens a function that a program may replace with its own.
	.macro	function name
	.section .text.\name, "ax", @progbits
	.balign	4
	also	\name
	.cfi_startproc
	.endm

# A further name for the code that follows.
	.macro	also name
	.weak	\name
	.type	\name, @function
\name:
	.endm

	.macro	end name
	.cfi_endproc
	.size	\name, . - \name
	.endm

# `word l, ...` and `word s, ...` load and store a whole register.
	.macro	word access, register, offset, base
	.if	XLEN == 64
	\access\()d	\register, \offset(\base)
	.else
	\access\()w	\register, \offset(\base)
	.endif
	.endm
