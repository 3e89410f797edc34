# y[i] += a * x[i], for rivet mca. a is in fa0, x in a0, y in a1, and the end of x in a2.
axpy:
    beq a0, a2, 2f
# LLVM-MCA-BEGIN axpy
1:  fld fa1, 0(a0)
    fld fa2, 0(a1)
    fmadd.d fa2, fa0, fa1, fa2
    fsd fa2, 0(a1)
    addi a0, a0, 8
    addi a1, a1, 8
    bne a0, a2, 1b
# LLVM-MCA-END
2:  ret
