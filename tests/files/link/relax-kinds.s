# Each kind of relaxation saves what it should, can be turned off, and keeps the program right.
# RUN on: rivet as -march=rv32imac %s -o %t.o
# RUN on: rivet ld %t.o -o %t --defsym=low=0x7f0 --defsym=mid=0x1f000 --relax-report
# RUN on: rivet run %t
# RUN off: rivet ld %t.o -o %t --defsym=low=0x7f0 --defsym=mid=0x1f000 --no-relax --relax-report | grep saved
# RUN off: rivet run %t
# RUN some: rivet ld %t.o -o %t --defsym=low=0x7f0 --defsym=mid=0x1f000 --no-relax-compressed-call --no-relax-gp --no-relax-tls-le --relax-report | grep ^\d+ \d+ [a-z-]+$
# RUN some: rivet run %t
	.include "inputs/check.inc"
	start
	call	near
	call	far
	lui	t0, %hi(cell)
	lw	t1, %lo(cell)(t0)
	want	t1, 77, 1
	lw	t1, cell
	want	t1, 77, 2
	lui	t0, %hi(low)
	addi	t0, t0, %lo(low)
	want	t0, 0x7f0, 3
	lui	t0, %hi(mid)
	addi	t0, t0, %lo(mid)
	want	t0, 0x1f000, 4
	li	tp, 0x1000
	lui	t0, %tprel_hi(own)
	add	t0, t0, tp, %tprel_add(own)
	addi	t0, t0, %tprel_lo(own)
	want	t0, 0x1008, 5
	exact	call near
	quit	0
near:	ret
	.space	4000
far:	ret

	.data
cell:	.word	77
	.section .tdata, "awT"
	.word	0, 0
own:	.word	0

# on: Relaxation saved 32 bytes.
# on: bytes sites kind
# on: 4 1 call
# on: 6 1 compressed-call
# on: 8 2 gp
# on: 4 1 zero-page
# on: 2 1 compressed-lui
# on: 8 2 tls-le
# on: bytes sites function
# on: 32 8 _start in t.o
# on: Sites left long: 2
# on: t.o:(.text+0x0) in _start, to __global_pointer$: not marked R_RISCV_RELAX
# on: t.o:(.text+0x9e) in _start, to near: not marked R_RISCV_RELAX

# off: Relaxation saved 0 bytes.

# some: 8 2 call
# some: 4 1 zero-page
# some: 4 2 compressed-lui
