# Initial-exec and descriptors become constants, in one instruction where the offset is small.
# RUN tls: rivet as -march=rv64gc %s -o %t.o
# RUN tls: rivet ld %t.o -o %t --relax-report | grep tls|saved
# RUN tls: rivet run %t
# RUN off: rivet ld %t.o -o %t --no-relax --relax-report | grep saved
# RUN off: rivet run %t
	.include "inputs/check.inc"
	.macro	marked type, symbol, instruction:vararg
	.reloc	., \type, \symbol
	.reloc	., R_RISCV_RELAX
	.option	push
	.option	norvc
	exact	\instruction
	.option	pop
	.endm
	.macro	both symbol, offset, code
.Lie\@:	marked	R_RISCV_TLS_GOT_HI20, \symbol, auipc a1, 0
	marked	R_RISCV_PCREL_LO12_I, .Lie\@, ld a2, 0(a1)
	want	a2, \offset, \code
.Ld\@:	marked	R_RISCV_TLSDESC_HI20, \symbol, auipc a3, 0
	marked	R_RISCV_TLSDESC_LOAD_LO12, .Ld\@, ld a4, 0(a3)
	marked	R_RISCV_TLSDESC_ADD_LO12, .Ld\@, addi a0, a3, 0
	marked	R_RISCV_TLSDESC_CALL, .Ld\@, jalr t0, 0(a4)
	want	a0, \offset, \code + 1
	.endm
	start
	both	last_near, 2047, 1
	both	first_far, 2048, 3
	quit	0
	.section .tbss, "awT", @nobits
	.space	2047
last_near:
	.space	1
first_far:
	.space	1

# tls: Relaxation saved 24 bytes.
# tls: 4 1 tls-ie
# tls: 20 5 tls-desc

# off: Relaxation saved 0 bytes.
