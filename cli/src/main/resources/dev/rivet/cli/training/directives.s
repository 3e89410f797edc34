# One use of each directive that compilers and people write often.
	.attribute arch, "rv64gc"
	.file	"directives.c"
	.file	0 "." "directives.c" md5 0x0123456789abcdef0123456789abcdef
	.file	1 "other.h"

	.macro	save registers:vararg
	.irp	register, \registers
	sd	\register, 8(sp)
	.cfi_offset \register, -8
	.endr
	.endm

	.section .text.function, "axG", @progbits, function, comdat
	.weak	function
	.p2align 2
	.type	function, @function
	.option	push
	.option	arch, +zba
function:
.Lbegin:
	.loc	1 2 3 prologue_end is_stmt 1 view .LVU0
	.cfi_startproc
	.cfi_personality 155, pointer
	.cfi_lsda 27, .Ltable
	addi	sp, sp, -16
	.cfi_def_cfa_offset 16
	save	ra
1:	call	elsewhere@plt
	.loc	1 4 0 discriminator 1
	lga	a0, pointer
	la.tls.ie a1, local
	la.tls.gd a2, local
	.option	norelax
	lga	a3, block
	la.tls.ie a4, local
	.option	relax
	csrr	a0, fflags
	jal	helper
	.if	1 << 3 > 4
	bnez	a0, 1b
	.endif
	.cfi_restore ra
	tail	function
.Lend:	.size	function, .Lend - function
	.cfi_endproc
	.option	pop

	.text
helper:	ret

	.section .gcc_except_table, "aG", @progbits, function, comdat
.Ltable:
	.uleb128 .Lend - .Lbegin, 1
	.sleb128 -1
	.word	.Lend - .Lbegin

	.section .rodata.str1.1, "aMS", @progbits, 1
	.asciz	"text\n"
	.ascii	"more"
	.byte	0

	.section .debug_info, "", @progbits
	.quad	function
	.half	.Lend - .Lbegin

	.section .tbss, "awT", @nobits
local:	.zero	4

	.data
	.hidden	pointer
pointer:
	.dword	elsewhere
	.rept	2
	.double	1.5
	.endr
	.comm	block, 8, 8
	.ident	"training"
	.addrsig
