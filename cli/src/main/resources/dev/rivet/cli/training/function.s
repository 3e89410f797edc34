# A function as a compiler writes it with -g. Each copy has its own number, and calls an earlier one.
	.section .text.function_N,"axG",@progbits,function_N,comdat
	.weak	function_N
	.p2align 1
	.type	function_N,@function
function_N:
.Lbegin_N:
	.loc	1 10 0
	.cfi_startproc
	.cfi_personality 155, pointer
	.cfi_lsda 27, .Ltable_N
	addi	sp, sp, -32
	.cfi_def_cfa_offset 32
	sd	ra, 24(sp)                      # spill
	.cfi_offset ra, -8
	.cfi_remember_state
.Lloop_N:
	.loc	1 11 5 prologue_end is_stmt 0
	lui	a0, %hi(.Ltext_N)
	addi	a0, a0, %lo(.Ltext_N)
	lui	a1, %hi(variable_M)
	lw	a2, %lo(variable_M)(a1)
	sw	a2, %lo(variable_M)(a1)
.Lhigh_N:
	auipc	a3, %pcrel_hi(variable_N)
	ld	a3, %pcrel_lo(.Lhigh_N)(a3)
	lga	a4, function_M
	li	a5, 100000
	mv	a1, a3
	call	function_M
	.loc	1 12 9
	beqz	a0, .Lloop_N
	bltu	a0, a1, .Lloop_N
	j	.Lexit_N
.Lexit_N:
	.loc	1 13 1 epilogue_begin
	ld	ra, 24(sp)
	.cfi_restore ra
	addi	sp, sp, 32
	.cfi_restore_state
	tail	function_M
.Lend_N:
	.size	function_N, .Lend_N-function_N
	.cfi_endproc

	.section .gcc_except_table.function_N,"aG",@progbits,function_N,comdat
.Ltable_N:
	.byte	255
	.word	.Lloop_N-.Lbegin_N
	.uleb128 .Lexit_N-.Lloop_N

	.section .rodata.str1.1,"aMS",@progbits,1
.Ltext_N:
	.asciz	"text_N\n"

	.section .data.variable_N,"aw",@progbits
	.globl	variable_N
	.type	variable_N,@object
variable_N:
	.quad	function_N
	.zero	8
	.size	variable_N, 16

	.section .debug_info,"",@progbits
	.byte	0x2e                            # a subprogram
	.half	12
	.word	.Lname_N
	.quad	.Lbegin_N
	.word	.Lend_N-.Lbegin_N
	.uleb128 .Lloop_N-.Lbegin_N
	.ascii	"\200\001"

	.section .debug_str,"MS",@progbits,1
.Lname_N:
	.asciz	"function_N"
