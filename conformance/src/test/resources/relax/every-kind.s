# One site or more of every kind that a linker may relax, and the data that measures them.
# It exits with 0 if each access reaches its own value.

	.macro	want value
	li	t2, \value
	bne	a0, t2, fail
	.endm

	.globl	_start
	.type	_start, @function
_start:
	.cfi_startproc
	.option	push
	.option	norelax
	lla	gp, __global_pointer$
	lla	tp, thread_block
	.ifdef	TABLE_JUMPS
	lla	t0, __jvt_base$
	csrw	jvt, t0
	.endif
	.option	pop
.Lcalls:
	call	near
	.cfi_def_cfa_offset 16
	call	far
	.ifdef	TABLE_JUMPS
	.rept	120
	call	far
	.endr
	.endif
.Lcalls_end:
	lui	a1, %hi(small)
	lw	a0, %lo(small)(a1)
	want	11
	lui	a1, %hi(other)
	sw	a0, %lo(other)(a1)
	.ifndef	TABLE_JUMPS
	lui	a0, %hi(thread_block)
	fsw	fa0, %lo(thread_block)(a0)	# its two registers have the same number
	.endif
	lw	a0, other
	want	11
	lui	a1, %hi(low_address)
	addi	a0, a1, %lo(low_address)
	want	0x7f0
	lui	a1, %hi(middle_address)
	addi	a0, a1, %lo(middle_address)
	want	0x1e123
	lga	a1, small
	lw	a0, 0(a1)
	want	11
	lui	a1, %tprel_hi(local)
	add	a1, a1, tp, %tprel_add(local)
	addi	a0, a1, %tprel_lo(local)
	sub	a0, a0, tp
	want	4
	la.tls.ie a0, local
	want	4
1:	auipc	a0, %tlsdesc_hi(local)
	.ifdef	TABLE_JUMPS
	lw	a1, %tlsdesc_load_lo(1b)(a0)
	.else
	ld	a1, %tlsdesc_load_lo(1b)(a0)
	.endif
	addi	a0, a0, %tlsdesc_add_lo(1b)
	jalr	t0, 0(a1), %tlsdesc_call(1b)
	want	4
	.balign	16
	li	a0, 0
	tail	exit
	.cfi_endproc
	.size	_start, . - _start

fail:	li	a0, 1
exit:	li	a7, 93
	ecall
near:	ret

	.section .text.far, "ax"
	.zero	4096
far:	ret

	.section .rodata
	.word	near - _start, near - .
	.half	.Lcalls_end - .Lcalls
	.byte	.Lcalls_end - .Lcalls
	.uleb128 .Lcalls_end - .Lcalls

	.section .sdata, "aw"
	.balign	8
	.dc.a	near
	.zero	64
small:	.word	11
other:	.word	0
thread_block:
	.zero	8

	.section .tdata, "awT"
	.word	0
local:	.word	5
