# As in LLVM, CSR instructions and fence.i need no extension, unless a later ISA manual is named.
# RUN plain: rivet as -march=rv32imac %s -o %t.o
# RUN plain: rivet objdump -d -march=rv32gc %t.o | grep cycle|fence
# RUN strict: rivet as -march=rv32imac -misa-spec=20191213 %s -o %t.o | grep error
	rdcycle	a0
	fence.i

# plain: 0: c0002573 rdcycle a0
# plain: 4: 0000100f fence.i

# strict: csr-in-the-base.s:5:2: error: 'rdcycle' needs Zicsr, which rv32imac lacks
# strict: 5 | rdcycle a0
# strict: | ^~~~~~~
# strict: hint: add it to -march, or write '.option arch, +zicsr'
# strict: csr-in-the-base.s:6:2: error: 'fence.i' needs Zifencei, which rv32imac lacks
# strict: 6 | fence.i
# strict: | ^~~~~~~
# strict: hint: add it to -march, or write '.option arch, +zifencei'
# strict: exit 1
