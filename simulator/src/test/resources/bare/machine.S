# Traps, interrupts, user mode and memory protection. Prints through HTIF, and exits with the number
# of the first check that fails. The handler leaves mcause in s1 and mtval in s2, and goes on at s3
# in machine mode.

#if __riscv_xlen == 64
#define INTERRUPT (1 << 63)
#else
#define INTERRUPT (1 << 31)
#endif
#define MSIP 0x2000000
#define MTIMECMP 0x2004000
#define MTIME 0x200bff8

	.macro	traps number, cause, instruction:vararg
	li	s0, \number
	la	s3, .Lafter\@
	\instruction
	j	exit
.Lafter\@:
	li	t0, \cause
	bne	s1, t0, exit
	.endm

	.macro	enter_user
	li	t0, 0x1800
	csrc	mstatus, t0
	la	t0, .Luser\@
	csrw	mepc, t0
	mret
.Luser\@:
	.endm

	.macro	spin
	li	t1, 100000
.Lspin\@:
	addi	t1, t1, -1
	bnez	t1, .Lspin\@
	.endm

	.macro	set_timer ticks
	li	t0, MTIME
	lw	t1, (t0)
	addi	t1, t1, \ticks
	li	t0, MTIMECMP
	sw	t1, (t0)
	sw	zero, 4(t0)
	.endm

	.globl	_start
_start:
	la	t0, handler
	csrw	mtvec, t0

	traps	1, 11, ecall
	traps	2, 2, csrw mhartid, zero
	traps	3, 2, fmv.w.x f0, zero
	li	t0, 1 << 13
	csrs	mstatus, t0
	fmv.w.x	f0, zero
	li	t1, 0x40000000
	traps	4, 5, lw t0, 4(t1)
	addi	t1, t1, 4
	bne	s2, t1, exit

	# Entry 0 makes one page read-only for user mode, and entry 1 opens the rest.
	la	s4, guarded
	srli	t0, s4, 2
	ori	t0, t0, 0x1ff
	csrw	pmpaddr0, t0
	li	t0, -1
	csrw	pmpaddr1, t0
	li	t0, 0x1f19
	csrw	pmpcfg0, t0
	enter_user
	lw	t0, (s4)
	traps	5, 7, sw zero, (s4)
	sw	zero, (s4)
	enter_user
	traps	6, 1, jr s4
	enter_user
	traps	7, 8, ecall
	enter_user
	traps	8, 2, csrr t0, mstatus
	enter_user
	traps	9, 2, mret

	# wfi wakes for an interrupt that mstatus.MIE still holds back.
	set_timer 20
	li	t0, 1 << 7
	csrw	mie, t0
	wfi
	traps	10, INTERRUPT + 7, csrsi mstatus, 8
	set_timer 200
	csrsi	mstatus, 8
	traps	11, INTERRUPT + 7, spin
	csrwi	mie, 8
	csrsi	mstatus, 8
	li	t2, MSIP
	li	t1, 1
	la	s3, 1f
	sw	t1, (t2)
	li	s0, 12
	spin
	j	exit
1:	li	t0, INTERRUPT + 3
	bne	s1, t0, exit

	la	t0, request
	call	to_host
	la	t1, fromhost
1:	lw	t0, (t1)
	beqz	t0, 1b
	li	s0, 0
exit:
	slli	t0, s0, 1
	ori	t0, t0, 1
	call	to_host
1:	j	1b

to_host:
	la	t1, tohost
	sw	t0, (t1)
	ret

	.balign	4
handler:
	csrr	s1, mcause
	csrr	s2, mtval
	jr	s3

	.data
	.balign	8
request: .word	64, 0, 1, 0, message, 0, 5, 0
	.zero	32
message: .ascii	"done\n"
	.balign	4096
guarded: .zero	4096
	.globl	tohost, fromhost
tohost:	.dword	0
fromhost: .dword 0
