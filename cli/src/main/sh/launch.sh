# Finds a JDK and starts rivet's jar from an AOT cache. Bash sources this file.
# Every fork costs a millisecond, so the usual path has none.

# Sets java_home to a JDK 25 or later, or says how to get one.
find_java() {
  local candidate version on_path
  usable() {
    [ -x "$1/bin/java" ] && [ -r "$1/release" ] || return 1
    while read -r version; do
      [[ $version =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)) && java_home=$1 && return
    done < "$1/release"
    return 1
  }
  for candidate in "$@" "${JAVA_HOME:-}" /usr/lib/jvm/* ~/.sdkman/candidates/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    usable "$candidate" && return
  done
  on_path=$(command -v java) && on_path=$(realpath "$on_path") && usable "${on_path%/bin/java}" && return
  echo "rivet: error: found no JDK 25 or later" >&2
  echo "hint: install one (Temurin 25, or your system's openjdk-25-jdk), and set JAVA_HOME to it" >&2
  exit 125
}

# A cache is only valid under the options that it was made with. It is mapped at the address that it
# was made for, as the heap is: moving it would touch every page.
jvm_options=(-XX:+UseSerialGC -XX:+UseCompactObjectHeaders -XX:-UsePerfData -Xms512m -Xmn384m
  -XX:MaxRAMPercentage=60 -Xss8m -Xlog:disable --enable-native-access=ALL-UNNAMED
  --sun-misc-unsafe-memory-access=allow '-Dpicocli.converters.excludes=java.sql.*,java.time.*'
  -Dpicocli.disable.closures=true -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)

# Half of a cold compilation is the JVM's warm-up. So compile a method with a hot loop early, only
# once and cheaply; and not for having been hot in training, or in a phase that is over. What survives
# a collection is the IR, which stays.
compiler_options=(-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions
  -XX:-AOTReplayTraining -XX:Tier3MinInvocationThreshold=2 -XX:Tier3BackEdgeThreshold=200000
  -XX:Tier3LoadFeedback=1000 -XX:TieredCompileTaskTimeout=10
  -XX:C1MaxInlineSize=18 -XX:C1MaxInlineLevel=3 -XX:-RangeCheckElimination -XX:-UseLoopInvariantCodeMotion
  -XX:-UseSerialGC -XX:+UseParallelGC -XX:+UseTransparentHugePages -Xmn48m -XX:SurvivorRatio=30 -XX:+AlwaysTenure)

# These keep nearly all that they allocate, so a collection only copies, and page faults add up.
binutils_options=(-XX:TieredStopAtLevel=1 -Xms1g -Xmn896m -XX:TLABSize=1m -XX:-ResizeTLAB
  -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages)

# Gathering profiles slows the translator, and only a run that stays in Java gains from them.
translator_options=(-XX:-C1ProfileCalls -XX:-C1ProfileBranches -XX:-C1ProfileVirtualCalls
  -XX:-C1ProfileInlinedCalls -XX:-C1ProfileCheckcasts)
interpreting='--(engine.interpreter|trace|track-agnostic|agnostic|profile|cycles|stats|gdb|check)'

# train JAR CACHE CLASS OPTION...: runs typical commands once, and keeps the classes and profiles they used.
train() {
  local draft=$2.$$
  "$java_home/bin/java" "${jvm_options[@]}" "${@:4}" "-XX:AOTCacheOutput=$draft" -cp "$1" "dev.rivet.cli.$3" \
    < /dev/null && mv -f "$draft" "$2"
}

# make_cache JAR CACHE: makes CACHE, CACHE.binutils, CACHE.compile and CACHE.opt.
# A run compiles ahead all that its training did.
make_cache() {
  # Compile what loops for long, and not what is merely called now and then.
  train "$1" "$2.binutils" BinutilsTraining -XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=1500 \
    -XX:Tier3MinInvocationThreshold=1 && train "$1" "$2.compile" CompilerTraining -XX:TieredStopAtLevel=1 &&
    train "$1" "$2.opt" OptimizerTraining -XX:TieredStopAtLevel=1 &
  local others=$! status=0
  # Nothing for the optimising JIT, which a short run cannot afford; and not the interpreter's loop,
  # which needs the profile of the program that it runs.
  train "$1" "$2" Training -XX:TieredStopAtLevel=3 \
    -XX:CompileCommand=quiet '-XX:CompileCommand=exclude,*.interpreter.BaseInteger::*' || status=$?
  wait $others && return $status
}

# launch JAR CACHE ARGUMENT...
launch() {
  local cache=$2
  # Java decodes file names by the locale, and the default one knows only ASCII.
  [[ ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]] && export LC_ALL=C.UTF-8
  case ${3:-} in
    # These commands end before the optimising JIT has paid for itself. rustc, which says -flavor,
    # hands the linker bitcode to compile.
    compile | opt) jvm_options+=("${compiler_options[@]}") cache=$2.$3 ;;
    build | explain | verify-relax | -flavor) jvm_options+=("${compiler_options[@]}") ;;
    as | ld | ar | objdump | mca) jvm_options+=("${binutils_options[@]}") cache=$2.binutils ;;
    # The translator is done before that JIT could help it, so the JIT waits for truly hot code. The
    # interpreter's loop slows down if a rare call is left in it, or if it spills to vector registers.
    run | sweep)
      jvm_options+=(-XX:Tier4InvocationThreshold=100000 -XX:Tier4CompileThreshold=300000
        -XX:Tier4BackEdgeThreshold=300000
        -XX:MinInlineFrequencyRatio=0 -XX:InlineFrequencyRatio=0 -XX:-UseFPUForSpilling)
      # Compiling ahead what was hot in training delays a short run, and pays only in the interpreter.
      [[ $HOSTTYPE != x86_64 || $* == *--engine?interpreter* ]] || jvm_options+=(-XX:-AOTReplayTraining)
      [[ $HOSTTYPE != x86_64 || $3 == sweep || $* =~ $interpreting ]] || jvm_options+=("${translator_options[@]}")
      ;;
  esac
  exec "$java_home/bin/java" "${jvm_options[@]}" "-XX:AOTCache=$cache" ${RIVET_JAVA_OPTIONS:-} \
    -cp "$1" dev.rivet.cli.Main "${@:3}"
}
