# RUN twice: rivet as %s -o %t1.o
# RUN twice: rivet as %s -o %t2.o
# RUN twice: rivet ld %t1.o %t2.o -o %t
# RUN allowed: rivet ld %t1.o %t2.o -o %t -z muldefs
# RUN abi: rivet as -mabi=lp64 %s -o %t3.o
# RUN abi: rivet ld %t1.o %t3.o -o %t -z muldefs
# RUN xlen: rivet as -march=rv32imac %s -o %t4.o
# RUN xlen: rivet ld %t1.o %t4.o -o %t -z muldefs
	.globl	_start
_start:	ret

# twice: t2.o:(.text+0x0): error: duplicate symbol '_start', first defined in t1.o:(.text+0x0)
# twice: hint: keep one definition, or make the others static, weak or extern
# twice: exit 1

# abi: t3.o: error: this uses the lp64 ABI, but t1.o uses lp64d
# abi: hint: build all inputs with the same -mabi
# abi: exit 1

# xlen: t4.o: error: this is RV32, but t1.o is RV64
# xlen: hint: build all inputs with the same -march and -mabi
# xlen: exit 1
