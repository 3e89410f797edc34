# An addend would move a load to the wrong slot of the GOT. GNU ld refuses it too.
# RUN refused: rivet as %s -o %t.o
# RUN refused: rivet ld %t.o -o %t
	.option	pic
	.globl	_start
_start:	la	a0, pair + 4
high:	auipc	a0, %got_pcrel_hi(pair)
	ld	a0, %pcrel_lo(high + 8)(a0)
	.data
pair:	.word	1, 2

# refused: t.o:(.text+0x0): error: R_RISCV_GOT_HI20 against 'pair' cannot have an addend, since it reads the GOT
# refused: hint: load the symbol's address, and then add to it
# refused: t.o:(.text+0xc): error: R_RISCV_PCREL_LO12_I against 'high' cannot have an addend, since it reads the GOT
# refused: hint: load the symbol's address, and then add to it
# refused: exit 1
