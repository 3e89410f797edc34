# The prologues and epilogues of -msave-restore. __riscv_save_N, called with its link in t0, pushes
# ra and the first N saved registers; __riscv_restore_N pops them and returns from the caller.

	.macro	registers access, count
	word	\access, ra, frame-WORD, sp
	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
	.if	\n < \count
	word	\access, s\n, frame-WORD*(\n+2), sp
	.endif
	.endr
	.endm

	.irp	count, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
	.if	\count <= 2 || ABI_E == 0
	.if	ABI_E
	.set	frame, 3 * WORD
	.else
	.set	frame, ((\count + 1) * WORD + 15) & -16
	.endif

	function __riscv_save_\count
	addi	sp, sp, -frame
	registers s, \count
	jr	t0
	end	__riscv_save_\count

	function __riscv_restore_\count
	registers l, \count
	addi	sp, sp, frame
	ret
	end	__riscv_restore_\count
	.endif
	.endr
