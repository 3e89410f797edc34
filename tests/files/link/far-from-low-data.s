# Code far above 4 GiB still reaches data and a GOT near address 0, with lui for auipc. As in GNU ld.
# RUN far: rivet as %s -o %t.o
# RUN far: rivet ld %t.o -Ttext=900000000 -Tdata=20000 --section-start=.got=10000 --no-relax -o %t
# RUN far: rivet run %t
# RUN far: rivet verify-relax %t.o -Ttext=900000000 -Tdata=20000 --section-start=.got=10000
	.include "inputs/check.inc"
	.globl	_start
_start:	lw	a0, value
	want	a0, 42, 1
	.option	pic
	la	a0, value
	want	a0, 0x20000, 2
	quit	0
	.data
value:	.word	42

# far: 1 GOT_HI20 to lui
# far: 1 PCREL_HI20 to lui
# far: ran the same relaxed and unrelaxed, with status 0
# far: 6 sites proved, 0 wrong, 0 undecided
