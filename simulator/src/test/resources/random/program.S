// Runs a random program, and writes its data to standard output. With BARE defined it needs no
// operating system, and the first doubleword of the data becomes the number of instructions.
#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif

	.option	norelax
	.text
program:
	.incbin	"code.bin"
	lla	a1, data
	li	a2, DATA_SIZE
	li	a0, 1
#ifdef BARE
	csrr	t0, minstret
	STORE	t0, (a1)
	lla	t0, request
	li	t1, 64		// write
	STORE	t1, 0(t0)
	STORE	a0, 8(t0)
	STORE	a1, 16(t0)
	STORE	a2, 24(t0)
	STORE	t0, tohost, t1
1:	LOAD	t0, fromhost
	beqz	t0, 1b
	STORE	a0, tohost, t1	// exit with 0
1:	j	1b
#else
	li	a7, 64		// write
	ecall
	li	a0, 0
	li	a7, 93		// exit
	ecall
#endif

	.globl	_start
_start:
#ifdef BARE
	li	t0, 0x2000	// mstatus.FS
	csrs	mstatus, t0
	csrw	minstret, zero
#endif
	j	program

	.section .pool, "aw"
data:
	.incbin	"data.bin"

#ifdef BARE
	.data
	.balign	4096
	.globl	tohost, fromhost
tohost:	.dword	0
fromhost:
	.dword	0
request:
	.zero	64
#endif
