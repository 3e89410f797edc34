# RUN u74:    rivet mca -mcpu=sifive-u74 --timeline --timeline-max-iterations=2 %s
# RUN units:  rivet mca -mtune=%S/inputs/narrow.model %s | grep Region|Cycles/|Bottleneck
# RUN x280:   rivet mca -mtriple=riscv64 -mcpu=sifive-x280 -mattr=+v,+zcb -bottleneck-analysis %s | grep Region|Cycles/|Bottleneck
# RUN none:   rivet mca -mcpu=sifive-p670 %s
# RUN broken: rivet mca -mtune=%S/inputs/broken.model %s
# RUN absent: rivet mca -mtune=absent.model %s
# RUN long:   rivet mca --iterations=1000000000 %s

    li a3, 0 # in no region
# LLVM-MCA-BEGIN chase
1:  ld a0, %lo(next)(a0)
    add a1, a1, a0
    bnez a0, 1b
# LLVM-MCA-END
# LLVM-MCA-BEGIN vectors
# LLVM-MCA-RISCV-LMUL M4
    vadd.vv v8, v8, v16
# LLVM-MCA-END vectors

# u74: Region: chase
# u74: Processor: sifive-u74
# u74: Iterations: 100
# u74: Instructions: 300
# u74: Total Cycles: 303
# u74: Cycles/iteration: 3.03
# u74: IPC: 0.99
# u74: Bottleneck: waiting for operands, most of all at 'add a1, a1, a0'
# u74: | Cycles waited for | Cycles on each unit
# u74: Latency | Operand Unit Write | A B DIV FDIV
# u74: 3 | 0.99 - - | 1.00 - - - ld a0, %lo(next)(a0)
# u74: 3 | 1.00 - - | 0.49 0.51 - - add a1, a1, a0
# u74: 3 | - 0.51 - | - 1.00 - - bnez a0, 1
# u74: All | 1.99 0.51 - | 1.49 1.51 - -
# u74: Timeline: '=' waits, 'I' issues, 'e' executes, 'W' writes its result
# u74: 012345678
# u74: [0,0] IeeW..... ld a0, %lo(next)(a0)
# u74: [0,1] =IeeW.... add a1, a1, a0
# u74: [0,2] .=IeeW... bnez a0, 1
# u74: [1,0] ..=IeeW.. ld a0, %lo(next)(a0)
# u74: [1,1] ...=IeeW. add a1, a1, a0
# u74: [1,2] ....=IeeW bnez a0, 1
# u74: Region: vectors
# u74: Processor: sifive-u74
# u74: Iterations: 100
# u74: Instructions: 100
# u74: Total Cycles: 101
# u74: Cycles/iteration: 1.01
# u74: IPC: 0.99
# u74: Bottleneck: waiting for operands, most of all at 'vadd.vv v8, v8, v16'
# u74: | Cycles waited for | Cycles on each unit
# u74: Latency | Operand Unit Write | A B DIV FDIV
# u74: 1 | 0.99 - - | - - - - vadd.vv v8, v8, v16
# u74: All | 0.99 - - | - - - -
# u74: Timeline: '=' waits, 'I' issues, 'e' executes, 'W' writes its result
# u74: 012
# u74: [0,0] IW. vadd.vv v8, v8, v16
# u74: [1,0] =IW vadd.vv v8, v8, v16
# u74: rivet: warning: sifive-u74 has no figures for vadd.vv
# u74: hint: each counts as one cycle; sifive-x280, spacemit-x60 and generic have some

# units: Region: chase
# units: Cycles/iteration: 6.00
# units: Bottleneck: unit ONLY
# units: Region: vectors
# units: Cycles/iteration: 2.00
# units: Bottleneck: unit ONLY

# x280: Region: chase
# x280: Cycles/iteration: 3.03
# x280: Bottleneck: waiting for operands, most of all at 'add a1, a1, a0'
# x280: Region: vectors
# x280: Cycles/iteration: 8.96
# x280: Bottleneck: unit VA

# none: rivet: error: there is no processor model for 'sifive-p670'
# none: hint: choose generic, rocket, sifive-u74, sifive-x280, spacemit-x60, or give -mtune=FILE.model
# none: exit 1

# broken: inputs/broken.model:4:32: error: unknown unit 'MULL'
# broken: 4 | time multiply latency=3 uses=MULL
# broken: | ^~~~
# broken: hint: did you mean 'MUL'?
# broken: exit 1

# absent: absent.model: error: cannot read: no such file or folder
# absent: exit 1

# long: mca.s: error: this would run more than 1000000000 instructions
# long: hint: give fewer --iterations, or mark a region
# long: exit 1
