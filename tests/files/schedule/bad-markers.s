# RUN mca: rivet mca %s

# LLVM-MCA-BEGIN a
    nop
# LLVM-MCA-END b
# LLVM-MCA-RISCV-LMUL M3
    frobnicate a0

# mca: bad-markers.s:5:1: error: this ends no open region
# mca: 5 | # LLVM-MCA-END b
# mca: | ^~~~~~~~~~~~~~~~
# mca: bad-markers.s:6:1: error: expected a value such as M2
# mca: 6 | # LLVM-MCA-RISCV-LMUL M3
# mca: | ^~~~~~~~~~~~~~~~~~~~~~~~
# mca: bad-markers.s:7:5: error: unknown instruction 'frobnicate'
# mca: 7 | frobnicate a0
# mca: | ^~~~~~~~~~
# mca: exit 1
