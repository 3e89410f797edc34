# Moves the callee-saved registers to (`s`) or from (`l`) the jmp_buf at a0.
	.macro	context access
	word	\access, ra, 0, a0
	word	\access, sp, 8, a0
	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
	.if	\n < 2 || RVE == 0
	word	\access, s\n, 16+8*\n, a0
	.endif
	.if	ABI_FLEN == 64
	f\access\()d	fs\n, 112+8*\n(a0)
	.elseif	ABI_FLEN == 32
	f\access\()w	fs\n, 112+8*\n(a0)
	.endif
	.endr
	.endm

	function setjmp
	also	_setjmp
	context	s
	li	a0, 0
	ret
	end	setjmp

	function longjmp
	also	_longjmp
	context	l
	seqz	a0, a1			# setjmp never returns 0 a second time
	add	a0, a0, a1
	ret
	end	longjmp
