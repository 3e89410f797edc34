// Runs single instructions from given states, and prints the state after each. Trials.java
// describes both records. With BARE it runs in machine mode and prints through HTIF.

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#define WORD 8
#else
#define LOAD lw
#define STORE sw
#define WORD 4
#endif

#if __riscv_flen == 64
#define FLOAD fld
#define FSTORE fsd
#elif __riscv_flen == 32
#define FLOAD flw
#define FSTORE fsw
#endif

#define SLOT(n) (8 * (n))
#define RESULT_SIZE SLOT(18)

	.option	norelax
	.text
	.globl	_start
_start:
#ifdef BARE
	li	t0, 0x6600	// mstatus.FS and VS
	csrs	mstatus, t0
	lla	t0, trapped
	csrw	mtvec, t0
#else
	.irp	signal, 4,7	// rt_sigaction of SIGILL and SIGBUS
	li	a0, \signal
	lla	a1, action
	li	a2, 0
	li	a3, 8
	li	a7, 134
	ecall
	.endr
#endif
	mv	s11, sp
	lla	s0, trials
	lla	s1, results
	lla	s2, trials_end
next:
#ifdef __riscv_vector
	.irp	n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
	lw	t0, SLOT(17) + 4 * \n(s0)
	vl1re8.v v\n, (t0)
	.endr
	LOAD	t0, SLOT(13)(s0)
	csrw	vcsr, t0
	LOAD	t0, SLOT(14)(s0)
	LOAD	t1, SLOT(15)(s0)
	vsetvl	zero, t0, t1
	LOAD	t0, SLOT(16)(s0)
	csrw	vstart, t0
#endif
	.irp	n, 0,1,2,3,4,5
	LOAD	a\n, SLOT(2 + \n)(s0)
	.endr
#ifdef __riscv_flen
	.irp	n, 0,1,2,3
	FLOAD	fa\n, SLOT(8 + \n)(s0)
	.endr
#endif
#if defined __riscv_flen || defined __riscv_zfinx
	LOAD	t0, SLOT(12)(s0)
	csrw	fcsr, t0
#endif
	LOAD	t0, SLOT(0)(s0)
	lla	t1, code
	add	t0, t0, t1
	jalr	t0

	.irp	n, 0,1,2,3,4,5
	STORE	a\n, SLOT(1 + \n)(s1)
	.endr
#ifdef __riscv_flen
	.irp	n, 0,1,2,3
	FSTORE	fa\n, SLOT(7 + \n)(s1)
	.endr
#endif
#if defined __riscv_flen || defined __riscv_zfinx
	csrr	t0, fcsr
	STORE	t0, SLOT(11)(s1)
#endif
#ifdef __riscv_vector
	csrr	t0, vcsr
	STORE	t0, SLOT(12)(s1)
	csrr	t0, vl
	STORE	t0, SLOT(13)(s1)
	csrr	t0, vtype
	STORE	t0, SLOT(14)(s1)
	csrrw	t0, vstart, zero
	STORE	t0, SLOT(15)(s1)
	lla	a0, registers
	mv	a1, a0
	csrr	t0, vlenb
	slli	t0, t0, 3
	.irp	n, 0,8,16,24
	vs8r.v	v\n, (a1)
	add	a1, a1, t0
	.endr
	jal	hash
	STORE	a2, SLOT(16)(s1)
#endif
	LOAD	t0, SLOT(1)(s0)
	beqz	t0, finished
	lla	a0, window
	li	t0, WINDOW_SIZE
	add	a1, a0, t0
	jal	hash
	STORE	a2, SLOT(17)(s1)
	// The window's first contents follow it.
	lla	a0, window
	mv	a2, a1
1:	LOAD	t0, (a2)
	STORE	t0, (a0)
	addi	a0, a0, WORD
	addi	a2, a2, WORD
	bne	a0, a1, 1b
finished:
	addi	s0, s0, TRIAL_SIZE
	addi	s1, s1, RESULT_SIZE
	bne	s0, s2, next

	lla	a1, results
	lla	a2, registers_end
	sub	a2, a2, a1
	li	a0, 1
	li	a7, 64
	jal	call
	li	a0, 0
	li	a7, 93
	jal	call

	.balign	4
trapped:
	mv	sp, s11
	li	t0, 1
	STORE	t0, SLOT(0)(s1)
#ifdef __riscv_vector
	csrw	vstart, zero
#endif
	j	finished

// a2 = a hash of the words from a0 up to a1. Each step is invertible, so no one change is lost.
hash:
	li	a2, 0
	li	t1, 0x2545f491
1:	LOAD	t0, (a0)
	add	a2, a2, t0
	mul	a2, a2, t1
	srli	t0, a2, 15
	xor	a2, a2, t0
	addi	a0, a0, WORD
	bne	a0, a1, 1b
	ret

call:
#ifdef BARE
	lla	t0, request
	STORE	a7, SLOT(0)(t0)
	STORE	a0, SLOT(1)(t0)
	STORE	a1, SLOT(2)(t0)
	STORE	a2, SLOT(3)(t0)
	STORE	t0, tohost, t1
1:	LOAD	t0, fromhost
	beqz	t0, 1b
	STORE	zero, fromhost, t1
#else
	ecall
#endif
	ret

	.balign	4
code:
	.incbin	"code.bin"

	.section .pool, "aw"
window:
	.incbin	"pool.bin"

	.data
	.balign	64
#ifdef BARE
	.globl	tohost, fromhost
tohost:	.dword	0
fromhost:
	.dword	0
request:
	.zero	64
#else
action:
	.dc.a	trapped, 0x40000000	// SA_NODEFER, since the handler never returns
	.dword	0
#endif
trials:
	.incbin	"trials.bin"
trials_end:

	.bss
	.balign	64
results:
	.zero	COUNT * RESULT_SIZE
registers:
	.zero	REGISTER_BYTES
registers_end:
