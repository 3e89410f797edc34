# Shared by the scripts that make test programs from C: builds one with clang and llc, and
# runs it on QEMU. The caller works in a scratch folder.

# choose_target linux | MARCH
# `linux` is rv64gc with static glibc. An ISA string is bare metal, with picolibc and semihosting.
choose_target() {
  if [ "$1" = linux ]; then
    libc=glibc
    clang=(clang-22 --target=riscv64-linux-gnu)
    llc=(llc-22 -relocation-model=pic)
    link=("${clang[@]}" -static -fuse-ld=lld program.o -lm)
    qemu=(qemu-riscv64 -cpu rv64,v=true,vext_spec=v1.0)
    return
  fi
  local xlen=${1:2:2} abi picolibc=/usr/lib/picolibc/riscv64-unknown-elf
  [ "$xlen" = 32 ] && abi=ilp32 || abi=lp64
  case ${1%%_*} in
    rv??e*) abi+=e ;;
    *d* | *g*) abi+=d ;;
    *f*) abi+=f ;;
  esac
  local gcc=(riscv64-unknown-elf-gcc "-march=${1%%_*}" "-mabi=$abi")
  local libraries=$picolibc/lib/$("${gcc[@]}" -print-multi-directory)
  libc=picolibc
  clang=(clang-22 "--target=riscv$xlen-unknown-elf" "-march=$1" "-mabi=$abi" -mcmodel=medany
    -isystem "$picolibc/include")
  llc=(llc-22 -code-model=medium)
  link=(riscv64-unknown-elf-ld "-melf${xlen}lriscv" --gc-sections --defsym=__flash=0x80000000 --defsym=__flash_size=0x2000000
    --defsym=__ram=0x82000000 --defsym=__ram_size=0x4000000 --defsym=__stack_size=0x800000
    -T "$picolibc/lib/picolibc.ld" "$libraries/crt0-semihost.o" program.o "-L$libraries"
    --start-group -lc -lsemihost "$("${gcc[@]}" -print-libgcc-file-name)" --end-group)
  qemu=("qemu-system-riscv$xlen" -M virt -bios none -nodefaults -display none
    -chardev stdio,id=console -semihosting-config enable=on,chardev=console -kernel)
}

# passes_with_llvm SECONDS SOURCE CLANG-FLAG...
# Leaves program.ll, and what the program printed in program.out. Limits count processor time, so a
# busy machine keeps the same programs. One that makes QEMU itself abort, as some vector conversions
# do in 7.2, has not failed.
passes_with_llvm() (
  ulimit -c 0 -t 60
  "${clang[@]}" "${@:2}" -S -emit-llvm -o program.ll &&
    "${llc[@]}" -O2 -filetype=obj program.ll -o program.o &&
    "${link[@]}" -o program &&
    ulimit -t "$1" && { timeout 120 "${qemu[@]}" program > program.out 2> program.err ||
      grep -q '^qemu-.*Assertion' program.err; }
) < /dev/null &> /dev/null

# for_each FUNCTION WORD...
# Calls the function for each word, in a folder of its own, one at a time on each processor. Prints
# how many calls succeeded.
for_each() {
  local jobs job
  jobs=$(nproc)
  for ((job = 0; job < jobs; job++)); do
    (
      mkdir -p "job$job" && cd "job$job"
      for ((index = job + 2; index <= $#; index += jobs)); do
        if "$1" "${!index}"; then echo; fi
      done
    ) 2> /dev/null &
  done | wc -l
}

# keep_program FILE: saves program.ll as a test for `rivet test`.
keep_program() {
  { echo "; options: --libc=$libc" && cat program.ll; } > "$1"
}
