; RUN compile: rivet compile -verify-machineinstrs -start-after=callee-clobbers %s -o %t.o
; RUN narrow:  rivet run --vlen=128 %t.o
; RUN wide:    rivet run --vlen=1024 %t.o

; Overwrites the vector registers that it must preserve.
function keep arch=rv64gcv preserves-vectors
b0:
  ASM asm=0,ff0000fe,vsetvli+zero%2Cra%2Ce8%2Cm8%2Cta%2Cma%3Bvmv.v.i+v24%2C0%3Bvmv.v.i+v0%2C0
  RETURN

; Keeps a group and a tuple across calls, beside a large array, and returns 0 if they last.
function main index=1 arch=rv64gcv
  slot0 local size=5000 align=8
b0:
  ASM (def:%96:v8/1010100) (def:%97:gpr) asm=0,0,vsetvli+%24%7B1%7D%2Czero%2Ce16%2Cm8%2Cta%2Cma%3Bvid.v+%24%7B0%7D
  %98:v1/fffffffe = EXTRACT %96 imm=1
  %99:v1/fffffffe = EXTRACT %96 imm=7
  %100:v3/3ffffffe = COMBINE (%99) (%98) (%99)
  sd slot0 %97 imm=4992
  CALL symbol=call,keep call=f003fcfff003fce2,ffff01
  %101:v1/fffffffe = EXTRACT %96 imm=7
  CALL symbol=call,keep call=f003fcfff003fce2,ffffffff
  %102:v1/fffffffe = EXTRACT %100 imm=2
  ASM (early:%103:gpr) (%101) (%102) asm=0,1,vsetvli+%24%7B0%7D%2Czero%2Ce16%2Cm1%2Cta%2Cma%3Bvmsne.vv+v0%2C%24%7B1%7D%2C%24%7B2%7D%3Bvcpop.m+%24%7B0%7D%2Cv0
  ASM (def:%104:gpr) (%102) asm=0,0,vmv.x.s+%24%7B0%7D%2C%24%7B1%7D
  %105:gpr = ld slot0 imm=4992
  %106:gpr = srli %105 imm=3
  %107:gpr = sub %105 %106
  %108:gpr = xor %107 %104 ; the last register starts at element 7/8 of the group
  %109:gpr = or %108 %103
  %110:gpr = sltu zero %109
  a0 = COPY %110
  RETURN (a0)
