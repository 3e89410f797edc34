; Generated from trigonometry.c by libc-stubs/generate. Do not edit.
source_filename = "trigonometry.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

%struct.pair = type { double, double }

@TWO_OVER_PI = internal unnamed_addr constant [40 x i32] [i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373, i32 -254821344, i32 -1695271395], align 4
@COSINE_SERIES = internal constant [11 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 5.000000e-01, double 0.000000e+00 }, %struct.pair { double 0x3FA5555555555555, double 0x3C45555555555555 }, %struct.pair { double 0x3F56C16C16C16C17, double 0xBBEF49F49F49F49F }, %struct.pair { double 0x3EFA01A01A01A01A, double 0x3B3A01A01A01A01A }, %struct.pair { double 0x3E927E4FB7789F5C, double 0x3B3CBBC05B4FA99A }, %struct.pair { double 0x3E21EED8EFF8D898, double 0xBAC2AEC959E14C06 }, %struct.pair { double 0x3DA93974A8C07C9D, double 0x3A305D6F8A2EFD1F }, %struct.pair { double 0x3D2AE7F3E733B81F, double 0x39A1D8656B0EE8CB }, %struct.pair { double 0x3CA6827863B97D97, double 0x394EEC01221A8B0B }, %struct.pair { double 0x3C1E542BA4020225, double 0x387EA72B4AFE3C2F }], align 8
@SINE_SERIES = internal constant [11 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FC5555555555555, double 0x3C65555555555555 }, %struct.pair { double 0x3F81111111111111, double 0x3C01111111111111 }, %struct.pair { double 0x3F2A01A01A01A01A, double 0x3B6A01A01A01A01A }, %struct.pair { double 0x3EC71DE3A556C734, double 0xBB6C154F8DDC6C00 }, %struct.pair { double 0x3E5AE64567F544E4, double 0xBAFC062E06D1F209 }, %struct.pair { double 0x3DE6124613A86D09, double 0x3A8F28E0CC748EBE }, %struct.pair { double 0x3D6AE7F3E733B81F, double 0x39E1D8656B0EE8CB }, %struct.pair { double 0x3CE952C77030AD4A, double 0x398AC981465DDC6C }, %struct.pair { double 0x3C62F49B46814157, double 0x38F2650F61DBDCB4 }, %struct.pair { double 0x3BD71B8EF6DCF572, double 0xB87D043AE40C4647 }], align 8
@odd_series.reciprocals = internal constant [15 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FD5555555555555, double 0x3C75555555555555 }, %struct.pair { double 2.000000e-01, double 0xBC6999999999999A }, %struct.pair { double 0x3FC2492492492492, double 0x3C62492492492492 }, %struct.pair { double 0x3FBC71C71C71C71C, double 0x3C5C71C71C71C71C }, %struct.pair { double 0x3FB745D1745D1746, double 0xBC4745D1745D1746 }, %struct.pair { double 0x3FB3B13B13B13B14, double 0xBC53B13B13B13B14 }, %struct.pair { double 0x3FB1111111111111, double 0x3C31111111111111 }, %struct.pair { double 0x3FAE1E1E1E1E1E1E, double 0x3C2E1E1E1E1E1E1E }, %struct.pair { double 0x3FAAF286BCA1AF28, double 0x3C4AF286BCA1AF28 }, %struct.pair { double 0x3FA8618618618618, double 0x3C48618618618618 }, %struct.pair { double 0x3FA642C8590B2164, double 0x3C3642C8590B2164 }, %struct.pair { double 4.000000e-02, double 0xBC2EB851EB851EB8 }, %struct.pair { double 0x3FA2F684BDA12F68, double 0x3C42F684BDA12F68 }, %struct.pair { double 0x3FA1A7B9611A7B96, double 0x3C21A7B9611A7B96 }], align 8

define weak dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef signext 0) #10
  ret double %2
}

define internal fastcc double @circular(double noundef %0, i32 noundef signext range(i32 0, 3) %1) unnamed_addr #0 {
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp ueq double %3, 0x7FF0000000000000
  br i1 %4, label %218, label %5

5:
  %6 = tail call double @fabs(double noundef %0) #11
  %7 = fcmp ugt double %6, 0x3FE921FB54442D18
  br i1 %7, label %13, label %8

8:
  %9 = tail call double @fabs(double noundef %0) #11
  %10 = bitcast double %9 to i64
  %11 = insertvalue [2 x i64] poison, i64 %10, 0
  %12 = insertvalue [2 x i64] %11, i64 0, 1
  br label %105

13:
  %14 = bitcast double %0 to i64
  %15 = lshr i64 %14, 52
  %16 = and i64 %15, 2047
  %17 = and i64 %14, 4503599627370495
  %18 = icmp eq i64 %16, 0
  br i1 %18, label %23, label %19

19:
  %20 = trunc nuw nsw i64 %16 to i32
  %21 = or disjoint i64 %17, 4503599627370496
  %22 = add nsw i32 %20, -1075
  br label %34

23:
  %24 = icmp eq i64 %17, 0
  br i1 %24, label %29, label %25

25:
  %26 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %17, i1 true)
  %27 = trunc nuw nsw i64 %26 to i32
  %28 = add nsw i32 %27, -11
  br label %29

29:
  %30 = phi i32 [ %28, %25 ], [ 53, %23 ]
  %31 = zext nneg i32 %30 to i64
  %32 = shl i64 %17, %31
  %33 = sub nuw nsw i32 -1074, %30
  br label %34

34:
  %35 = phi i64 [ %21, %19 ], [ %32, %29 ]
  %36 = phi i32 [ %22, %19 ], [ %33, %29 ]
  %37 = add nsw i32 %36, -2
  %38 = and i32 %37, 31
  %39 = sub nuw nsw i32 32, %38
  %40 = zext nneg i32 %39 to i64
  br label %52

41:
  %42 = zext i64 %35 to i192
  %43 = mul i192 %81, %42
  %44 = shl i192 %43, 2
  %45 = lshr i192 %44, 160
  %46 = trunc nuw i192 %45 to i32
  %47 = sitofp i32 %46 to double
  %48 = fmul double %47, 0x3DF0000000000000
  %49 = bitcast double %48 to i64
  %50 = insertvalue [2 x i64] poison, i64 %49, 0
  %51 = insertvalue [2 x i64] %50, i64 0, 1
  br label %90

52:
  %53 = phi i192 [ 0, %34 ], [ %81, %76 ]
  %54 = phi i32 [ 0, %34 ], [ %82, %76 ]
  %55 = shl i192 %53, 32
  %56 = shl nuw nsw i32 %54, 5
  %57 = add nsw i32 %56, %37
  %58 = ashr i32 %57, 5
  %59 = icmp slt i32 %58, 0
  br i1 %59, label %66, label %60

60:
  %61 = zext nneg i32 %58 to i64
  %62 = getelementptr inbounds nuw i32, ptr @TWO_OVER_PI, i64 %61
  %63 = load i32, ptr %62, align 4
  %64 = zext i32 %63 to i64
  %65 = shl nuw i64 %64, 32
  br label %68

66:
  %67 = icmp eq i32 %58, -1
  br i1 %67, label %68, label %76

68:
  %69 = phi i64 [ %65, %60 ], [ 0, %66 ]
  %70 = sext i32 %58 to i64
  %71 = getelementptr i32, ptr @TWO_OVER_PI, i64 %70
  %72 = getelementptr i8, ptr %71, i64 4
  %73 = load i32, ptr %72, align 4
  %74 = zext i32 %73 to i64
  %75 = or disjoint i64 %69, %74
  br label %76

76:
  %77 = phi i64 [ %75, %68 ], [ 0, %66 ]
  %78 = lshr i64 %77, %40
  %79 = and i64 %78, 4294967295
  %80 = zext nneg i64 %79 to i192
  %81 = or disjoint i192 %55, %80
  %82 = add nuw nsw i32 %54, 1
  %83 = icmp eq i32 %82, 6
  br i1 %83, label %41, label %52

84:
  %85 = lshr i192 %43, 189
  %86 = trunc nuw nsw i192 %85 to i32
  %87 = add nuw nsw i32 %86, 1
  %88 = lshr i32 %87, 1
  %89 = tail call fastcc [2 x i64] @multiply([2 x i64] %102, [2 x i64] [i64 4609753056924675352, i64 4364452196894661639]) #10
  br label %105

90:
  %91 = phi i192 [ %44, %41 ], [ %94, %90 ]
  %92 = phi double [ 0x3BF0000000000000, %41 ], [ %103, %90 ]
  %93 = phi [2 x i64] [ %51, %41 ], [ %102, %90 ]
  %94 = shl i192 %91, 32
  %95 = lshr i192 %94, 160
  %96 = trunc nuw i192 %95 to i32
  %97 = uitofp i32 %96 to double
  %98 = fmul double %92, %97
  %99 = bitcast double %98 to i64
  %100 = insertvalue [2 x i64] poison, i64 %99, 0
  %101 = insertvalue [2 x i64] %100, i64 0, 1
  %102 = tail call fastcc [2 x i64] @add([2 x i64] %93, [2 x i64] %101) #10
  %103 = fmul double %92, 0x3DF0000000000000
  %104 = fcmp ult double %103, 0x35F0000000000000
  br i1 %104, label %84, label %90

105:
  %106 = phi i32 [ %88, %84 ], [ 0, %8 ]
  %107 = phi [2 x i64] [ %89, %84 ], [ %12, %8 ]
  %108 = icmp eq i32 %1, 1
  br i1 %108, label %109, label %148

109:
  %110 = add nuw nsw i32 %106, 1
  %111 = tail call fastcc [2 x i64] @multiply([2 x i64] %107, [2 x i64] %107) #10
  %112 = extractvalue [2 x i64] %111, 0
  %113 = bitcast i64 %112 to double
  %114 = extractvalue [2 x i64] %111, 1
  %115 = bitcast i64 %114 to double
  %116 = fneg double %113
  %117 = fneg double %115
  %118 = bitcast double %116 to i64
  %119 = insertvalue [2 x i64] poison, i64 %118, 0
  %120 = bitcast double %117 to i64
  %121 = insertvalue [2 x i64] %119, i64 %120, 1
  %122 = and i32 %106, 1
  %123 = icmp eq i32 %122, 0
  br i1 %123, label %124, label %126

124:
  %125 = tail call fastcc [2 x i64] @polynomial([2 x i64] %121, ptr noundef nonnull @COSINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  br label %129

126:
  %127 = tail call fastcc [2 x i64] @polynomial([2 x i64] %121, ptr noundef nonnull @SINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  %128 = tail call fastcc [2 x i64] @multiply([2 x i64] %107, [2 x i64] %127) #10
  br label %129

129:
  %130 = phi [2 x i64] [ %125, %124 ], [ %128, %126 ]
  %131 = and i32 %110, 2
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %144, label %133

133:
  %134 = extractvalue [2 x i64] %130, 0
  %135 = bitcast i64 %134 to double
  %136 = extractvalue [2 x i64] %130, 1
  %137 = bitcast i64 %136 to double
  %138 = fneg double %135
  %139 = fneg double %137
  %140 = bitcast double %138 to i64
  %141 = insertvalue [2 x i64] poison, i64 %140, 0
  %142 = bitcast double %139 to i64
  %143 = insertvalue [2 x i64] %141, i64 %142, 1
  br label %144

144:
  %145 = phi [2 x i64] [ %143, %133 ], [ %130, %129 ]
  %146 = extractvalue [2 x i64] %145, 0
  %147 = bitcast i64 %146 to double
  br label %218

148:
  %149 = tail call fastcc [2 x i64] @multiply([2 x i64] %107, [2 x i64] %107) #10
  %150 = extractvalue [2 x i64] %149, 0
  %151 = bitcast i64 %150 to double
  %152 = extractvalue [2 x i64] %149, 1
  %153 = bitcast i64 %152 to double
  %154 = fneg double %151
  %155 = fneg double %153
  %156 = bitcast double %154 to i64
  %157 = insertvalue [2 x i64] poison, i64 %156, 0
  %158 = bitcast double %155 to i64
  %159 = insertvalue [2 x i64] %157, i64 %158, 1
  %160 = and i32 %106, 1
  %161 = icmp eq i32 %160, 0
  br i1 %161, label %164, label %162

162:
  %163 = tail call fastcc [2 x i64] @polynomial([2 x i64] %159, ptr noundef nonnull @COSINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  br label %167

164:
  %165 = tail call fastcc [2 x i64] @polynomial([2 x i64] %159, ptr noundef nonnull @SINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  %166 = tail call fastcc [2 x i64] @multiply([2 x i64] %107, [2 x i64] %165) #10
  br label %167

167:
  %168 = phi [2 x i64] [ %163, %162 ], [ %166, %164 ]
  %169 = and i32 %106, 2
  %170 = icmp eq i32 %169, 0
  br i1 %170, label %182, label %171

171:
  %172 = extractvalue [2 x i64] %168, 0
  %173 = bitcast i64 %172 to double
  %174 = extractvalue [2 x i64] %168, 1
  %175 = bitcast i64 %174 to double
  %176 = fneg double %173
  %177 = fneg double %175
  %178 = bitcast double %176 to i64
  %179 = insertvalue [2 x i64] poison, i64 %178, 0
  %180 = bitcast double %177 to i64
  %181 = insertvalue [2 x i64] %179, i64 %180, 1
  br label %182

182:
  %183 = phi [2 x i64] [ %181, %171 ], [ %168, %167 ]
  %184 = icmp eq i32 %1, 2
  br i1 %184, label %185, label %210

185:
  %186 = add nuw nsw i32 %106, 1
  br i1 %161, label %187, label %189

187:
  %188 = tail call fastcc [2 x i64] @polynomial([2 x i64] %159, ptr noundef nonnull @COSINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  br label %192

189:
  %190 = tail call fastcc [2 x i64] @polynomial([2 x i64] %159, ptr noundef nonnull @SINE_SERIES, i32 noundef signext 11, i32 noundef signext 4) #10
  %191 = tail call fastcc [2 x i64] @multiply([2 x i64] %107, [2 x i64] %190) #10
  br label %192

192:
  %193 = phi [2 x i64] [ %188, %187 ], [ %191, %189 ]
  %194 = and i32 %186, 2
  %195 = icmp eq i32 %194, 0
  br i1 %195, label %207, label %196

196:
  %197 = extractvalue [2 x i64] %193, 0
  %198 = bitcast i64 %197 to double
  %199 = extractvalue [2 x i64] %193, 1
  %200 = bitcast i64 %199 to double
  %201 = fneg double %198
  %202 = fneg double %200
  %203 = bitcast double %201 to i64
  %204 = insertvalue [2 x i64] poison, i64 %203, 0
  %205 = bitcast double %202 to i64
  %206 = insertvalue [2 x i64] %204, i64 %205, 1
  br label %207

207:
  %208 = phi [2 x i64] [ %206, %196 ], [ %193, %192 ]
  %209 = tail call fastcc [2 x i64] @divide([2 x i64] %183, [2 x i64] %208) #10
  br label %210

210:
  %211 = phi [2 x i64] [ %209, %207 ], [ %183, %182 ]
  %212 = extractvalue [2 x i64] %211, 0
  %213 = bitcast i64 %212 to double
  %214 = bitcast double %0 to i64
  %215 = icmp slt i64 %214, 0
  %216 = fneg double %213
  %217 = select i1 %215, double %216, double %213
  br label %218

218:
  %219 = phi double [ 0x7FF8000000000000, %2 ], [ %147, %144 ], [ %217, %210 ]
  ret double %219
}

define weak dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef signext 1) #10
  ret double %2
}

define weak dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef signext 2) #10
  ret double %2
}

define weak dso_local void @sincos(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #0 {
  %4 = tail call fastcc double @circular(double noundef %0, i32 noundef signext 0) #10
  store double %4, ptr %1, align 8
  %5 = tail call fastcc double @circular(double noundef %0, i32 noundef signext 1) #10
  store double %5, ptr %2, align 8
  ret void
}

define weak dso_local void @sincosf(float noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = fpext float %0 to double
  %5 = tail call fastcc double @circular(double noundef %4, i32 noundef signext 0) #10
  %6 = fptrunc double %5 to float
  store float %6, ptr %1, align 4
  %7 = tail call fastcc double @circular(double noundef %4, i32 noundef signext 1) #10
  %8 = fptrunc double %7 to float
  store float %8, ptr %2, align 4
  ret void
}

define weak dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = fcmp uno double %1, %0
  br i1 %4, label %53, label %5

5:
  %6 = tail call double @llvm.fabs.f64(double %1) #12
  %7 = fcmp oeq double %6, 0x7FF0000000000000
  %8 = tail call double @llvm.fabs.f64(double %0) #12
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = or i1 %9, %7
  br i1 %10, label %11, label %18

11:
  %12 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %1)
  %13 = select i1 %7, double %12, double 0.000000e+00
  %14 = tail call double @copysign(double noundef %13, double noundef %1) #11
  %15 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  %16 = select i1 %9, double %15, double 0.000000e+00
  %17 = tail call double @copysign(double noundef %16, double noundef %0) #11
  br label %18

18:
  %19 = phi double [ %17, %11 ], [ %0, %5 ]
  %20 = phi double [ %14, %11 ], [ %1, %5 ]
  %21 = fcmp oeq double %19, 0.000000e+00
  br i1 %21, label %22, label %27

22:
  %23 = bitcast double %20 to i64
  %24 = icmp slt i64 %23, 0
  %25 = select i1 %24, double 0x400921FB54442D18, double 0.000000e+00
  %26 = tail call double @copysign(double noundef %25, double noundef %19) #11
  br label %53

27:
  %28 = fcmp ogt double %20, 0.000000e+00
  br i1 %28, label %29, label %33

29:
  %30 = fdiv double %19, %20
  %31 = tail call double @fabs(double noundef %30) #11
  %32 = fcmp olt double %31, 0x3C30000000000000
  br i1 %32, label %53, label %33

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %34 = tail call double @fabs(double noundef %20) #11
  %35 = tail call double @fabs(double noundef %19) #11
  %36 = tail call double @fmax(double noundef %34, double noundef %35) #11
  %37 = call double @frexp(double noundef %36, ptr noundef nonnull %3) #11
  %38 = load i32, ptr %3, align 4
  %39 = sub nsw i32 0, %38
  %40 = call double @ldexp(double noundef %20, i32 noundef signext %39) #11
  %41 = load i32, ptr %3, align 4
  %42 = sub nsw i32 0, %41
  %43 = call double @ldexp(double noundef %19, i32 noundef signext %42) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %44 = call double @fabs(double noundef %43) #11
  %45 = bitcast double %44 to i64
  %46 = insertvalue [2 x i64] poison, i64 %45, 0
  %47 = insertvalue [2 x i64] %46, i64 0, 1
  %48 = bitcast double %40 to i64
  %49 = insertvalue [2 x i64] poison, i64 %48, 0
  %50 = insertvalue [2 x i64] %49, i64 0, 1
  %51 = call fastcc double @angle([2 x i64] %47, [2 x i64] %50) #10
  %52 = call double @copysign(double noundef %51, double noundef %43) #11
  br label %53

53:
  %54 = phi double [ %52, %33 ], [ %26, %22 ], [ 0x7FF8000000000000, %2 ], [ %30, %29 ]
  ret double %54
}

declare double @llvm.fabs.f64(double) #1

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #2

declare dso_local double @fabs(double noundef) local_unnamed_addr #2

define internal fastcc double @angle([2 x i64] %0, [2 x i64] %1) unnamed_addr #0 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %1, 0
  %6 = bitcast i64 %5 to double
  %7 = icmp slt i64 %5, 0
  %8 = tail call double @fabs(double noundef %6) #11
  %9 = fcmp olt double %8, %4
  br i1 %7, label %10, label %19

10:
  %11 = extractvalue [2 x i64] %1, 1
  %12 = bitcast i64 %11 to double
  %13 = fneg double %6
  %14 = fneg double %12
  %15 = bitcast double %13 to i64
  %16 = insertvalue [2 x i64] poison, i64 %15, 0
  %17 = bitcast double %14 to i64
  %18 = insertvalue [2 x i64] %16, i64 %17, 1
  br label %19

19:
  %20 = phi i64 [ %15, %10 ], [ %5, %2 ]
  %21 = phi [2 x i64] [ %18, %10 ], [ %1, %2 ]
  %22 = extractvalue [2 x i64] %21, 1
  %23 = insertvalue [2 x i64] poison, i64 %20, 0
  %24 = insertvalue [2 x i64] %23, i64 %22, 1
  br i1 %9, label %25, label %27

25:
  %26 = tail call fastcc [2 x i64] @divide([2 x i64] %24, [2 x i64] %0) #10
  br label %29

27:
  %28 = tail call fastcc [2 x i64] @divide([2 x i64] %0, [2 x i64] %24) #10
  br label %29

29:
  %30 = phi [2 x i64] [ %26, %25 ], [ %28, %27 ]
  %31 = tail call fastcc [2 x i64] @multiply([2 x i64] [i64 4607182418800017408, i64 0], [2 x i64] [i64 4607182418800017408, i64 0]) #10
  br label %56

32:
  %33 = extractvalue [2 x i64] %63, 0
  %34 = bitcast i64 %33 to double
  %35 = extractvalue [2 x i64] %63, 1
  %36 = bitcast i64 %35 to double
  %37 = fmul double %34, 4.000000e+00
  %38 = fmul double %36, 4.000000e+00
  %39 = bitcast double %37 to i64
  %40 = insertvalue [2 x i64] poison, i64 %39, 0
  %41 = bitcast double %38 to i64
  %42 = insertvalue [2 x i64] %40, i64 %41, 1
  %43 = tail call fastcc [2 x i64] @multiply([2 x i64] %63, [2 x i64] %63) #10
  %44 = extractvalue [2 x i64] %43, 0
  %45 = bitcast i64 %44 to double
  %46 = extractvalue [2 x i64] %43, 1
  %47 = bitcast i64 %46 to double
  %48 = fneg double %45
  %49 = fneg double %47
  %50 = bitcast double %48 to i64
  %51 = insertvalue [2 x i64] poison, i64 %50, 0
  %52 = bitcast double %49 to i64
  %53 = insertvalue [2 x i64] %51, i64 %52, 1
  %54 = tail call fastcc [2 x i64] @odd_series([2 x i64] %53) #10
  %55 = tail call fastcc [2 x i64] @multiply([2 x i64] %42, [2 x i64] %54) #10
  br i1 %9, label %64, label %76

56:
  %57 = phi [2 x i64] [ %30, %29 ], [ %63, %56 ]
  %58 = phi i1 [ true, %29 ], [ false, %56 ]
  %59 = tail call fastcc [2 x i64] @multiply([2 x i64] %57, [2 x i64] %57) #10
  %60 = tail call fastcc [2 x i64] @add([2 x i64] %31, [2 x i64] %59) #10
  %61 = tail call fastcc [2 x i64] @root([2 x i64] %60) #10
  %62 = tail call fastcc [2 x i64] @add([2 x i64] [i64 4607182418800017408, i64 0], [2 x i64] %61) #10
  %63 = tail call fastcc [2 x i64] @divide([2 x i64] %57, [2 x i64] %62) #10
  br i1 %58, label %56, label %32

64:
  %65 = extractvalue [2 x i64] %55, 0
  %66 = bitcast i64 %65 to double
  %67 = extractvalue [2 x i64] %55, 1
  %68 = bitcast i64 %67 to double
  %69 = fneg double %66
  %70 = fneg double %68
  %71 = bitcast double %69 to i64
  %72 = insertvalue [2 x i64] poison, i64 %71, 0
  %73 = bitcast double %70 to i64
  %74 = insertvalue [2 x i64] %72, i64 %73, 1
  %75 = tail call fastcc [2 x i64] @add([2 x i64] [i64 4609753056924675352, i64 4364452196894661639], [2 x i64] %74) #10
  br label %76

76:
  %77 = phi [2 x i64] [ %75, %64 ], [ %55, %32 ]
  br i1 %7, label %78, label %90

78:
  %79 = extractvalue [2 x i64] %77, 0
  %80 = bitcast i64 %79 to double
  %81 = extractvalue [2 x i64] %77, 1
  %82 = bitcast i64 %81 to double
  %83 = fneg double %80
  %84 = fneg double %82
  %85 = bitcast double %83 to i64
  %86 = insertvalue [2 x i64] poison, i64 %85, 0
  %87 = bitcast double %84 to i64
  %88 = insertvalue [2 x i64] %86, i64 %87, 1
  %89 = tail call fastcc [2 x i64] @add([2 x i64] [i64 4614256656552045848, i64 4368955796522032135], [2 x i64] %88) #10
  br label %90

90:
  %91 = phi [2 x i64] [ %89, %78 ], [ %77, %76 ]
  %92 = extractvalue [2 x i64] %91, 0
  %93 = bitcast i64 %92 to double
  ret double %93
}

define weak dso_local double @atan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @atan2(double noundef %0, double noundef 1.000000e+00) #10
  ret double %2
}

define weak dso_local double @asin(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #11
  %3 = fcmp olt double %2, 0x3C30000000000000
  br i1 %3, label %15, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #11
  %6 = fcmp ugt double %5, 1.000000e+00
  br i1 %6, label %15, label %7

7:
  %8 = tail call double @fabs(double noundef %0) #11
  %9 = bitcast double %8 to i64
  %10 = insertvalue [2 x i64] poison, i64 %9, 0
  %11 = insertvalue [2 x i64] %10, i64 0, 1
  %12 = tail call fastcc [2 x i64] @other_side(double noundef %0) #10
  %13 = tail call fastcc double @angle([2 x i64] %11, [2 x i64] %12) #10
  %14 = tail call double @copysign(double noundef %13, double noundef %0) #11
  br label %15

15:
  %16 = phi double [ %0, %1 ], [ %14, %7 ], [ 0x7FF8000000000000, %4 ]
  ret double %16
}

define internal fastcc [2 x i64] @other_side(double noundef %0) unnamed_addr #0 {
  %2 = fadd double %0, 1.000000e+00
  %3 = fadd double %2, -1.000000e+00
  %4 = fsub double %3, %2
  %5 = fadd double %4, 1.000000e+00
  %6 = fsub double %0, %3
  %7 = fadd double %6, %5
  %8 = bitcast double %2 to i64
  %9 = insertvalue [2 x i64] poison, i64 %8, 0
  %10 = bitcast double %7 to i64
  %11 = insertvalue [2 x i64] %9, i64 %10, 1
  %12 = fneg double %0
  %13 = fsub double 1.000000e+00, %0
  %14 = fadd double %13, -1.000000e+00
  %15 = fsub double %14, %13
  %16 = fadd double %15, 1.000000e+00
  %17 = fsub double %12, %14
  %18 = fadd double %17, %16
  %19 = bitcast double %13 to i64
  %20 = insertvalue [2 x i64] poison, i64 %19, 0
  %21 = bitcast double %18 to i64
  %22 = insertvalue [2 x i64] %20, i64 %21, 1
  %23 = tail call fastcc [2 x i64] @multiply([2 x i64] %11, [2 x i64] %22) #10
  %24 = tail call fastcc [2 x i64] @root([2 x i64] %23) #10
  ret [2 x i64] %24
}

define weak dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #11
  %3 = fcmp ugt double %2, 1.000000e+00
  br i1 %3, label %10, label %4

4:
  %5 = tail call fastcc [2 x i64] @other_side(double noundef %0) #10
  %6 = bitcast double %0 to i64
  %7 = insertvalue [2 x i64] poison, i64 %6, 0
  %8 = insertvalue [2 x i64] %7, i64 0, 1
  %9 = tail call fastcc double @angle([2 x i64] %5, [2 x i64] %8) #10
  br label %10

10:
  %11 = phi double [ %9, %4 ], [ 0x7FF8000000000000, %1 ]
  ret double %11
}

define weak dso_local double @hypot(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = tail call double @llvm.fabs.f64(double %0) #12
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = tail call double @llvm.fabs.f64(double %1) #12
  %7 = fcmp oeq double %6, 0x7FF0000000000000
  %8 = or i1 %5, %7
  br i1 %8, label %36, label %9

9:
  %10 = fcmp uno double %0, %1
  br i1 %10, label %36, label %11

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %12 = tail call double @fabs(double noundef %0) #11
  %13 = tail call double @fabs(double noundef %1) #11
  %14 = tail call double @fmax(double noundef %12, double noundef %13) #11
  %15 = call double @frexp(double noundef %14, ptr noundef nonnull %3) #11
  %16 = load i32, ptr %3, align 4
  %17 = sub nsw i32 0, %16
  %18 = call double @ldexp(double noundef %0, i32 noundef signext %17) #11
  %19 = load i32, ptr %3, align 4
  %20 = sub nsw i32 0, %19
  %21 = call double @ldexp(double noundef %1, i32 noundef signext %20) #11
  %22 = load i32, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %23 = bitcast double %18 to i64
  %24 = insertvalue [2 x i64] poison, i64 %23, 0
  %25 = insertvalue [2 x i64] %24, i64 0, 1
  %26 = bitcast double %21 to i64
  %27 = insertvalue [2 x i64] poison, i64 %26, 0
  %28 = insertvalue [2 x i64] %27, i64 0, 1
  %29 = call fastcc [2 x i64] @multiply([2 x i64] %25, [2 x i64] %25) #10
  %30 = call fastcc [2 x i64] @multiply([2 x i64] %28, [2 x i64] %28) #10
  %31 = call fastcc [2 x i64] @add([2 x i64] %29, [2 x i64] %30) #10
  %32 = call fastcc [2 x i64] @root([2 x i64] %31) #10
  %33 = extractvalue [2 x i64] %32, 0
  %34 = bitcast i64 %33 to double
  %35 = call double @ldexp(double noundef %34, i32 noundef signext %22) #11
  br label %36

36:
  %37 = phi double [ %35, %11 ], [ 0x7FF0000000000000, %2 ], [ 0x7FF8000000000000, %9 ]
  ret double %37
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare dso_local double @ldexp(double noundef, i32 noundef signext) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define weak dso_local float @sinf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef signext 0) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @cosf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef signext 1) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @tanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef signext 2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @asinf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #11
  %4 = fcmp olt double %3, 0x3C30000000000000
  br i1 %4, label %17, label %5

5:
  %6 = tail call double @fabs(double noundef %2) #11
  %7 = fcmp ugt double %6, 1.000000e+00
  br i1 %7, label %17, label %8

8:
  %9 = tail call double @fabs(double noundef %2) #11
  %10 = bitcast double %9 to i64
  %11 = insertvalue [2 x i64] poison, i64 %10, 0
  %12 = insertvalue [2 x i64] %11, i64 0, 1
  %13 = tail call fastcc [2 x i64] @other_side(double noundef %2) #10
  %14 = tail call fastcc double @angle([2 x i64] %12, [2 x i64] %13) #10
  %15 = tail call double @copysign(double noundef %14, double noundef %2) #11
  %16 = fptrunc double %15 to float
  br label %17

17:
  %18 = phi float [ %0, %1 ], [ %16, %8 ], [ 0x7FF8000000000000, %5 ]
  ret float %18
}

define weak dso_local float @acosf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #11
  %4 = fcmp ugt double %3, 1.000000e+00
  br i1 %4, label %12, label %5

5:
  %6 = tail call fastcc [2 x i64] @other_side(double noundef %2) #10
  %7 = bitcast double %2 to i64
  %8 = insertvalue [2 x i64] poison, i64 %7, 0
  %9 = insertvalue [2 x i64] %8, i64 0, 1
  %10 = tail call fastcc double @angle([2 x i64] %6, [2 x i64] %9) #10
  %11 = fptrunc double %10 to float
  br label %12

12:
  %13 = phi float [ %11, %5 ], [ 0x7FF8000000000000, %1 ]
  ret float %13
}

define weak dso_local float @atanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @atan2(double noundef %2, double noundef 1.000000e+00) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @atan2f(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @atan2(double noundef %3, double noundef %4) #10
  %6 = fptrunc double %5 to float
  ret float %6
}

define weak dso_local float @hypotf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @hypot(double noundef %3, double noundef %4) #10
  %6 = fptrunc double %5 to float
  ret float %6
}

define internal fastcc [2 x i64] @divide([2 x i64] %0, [2 x i64] %1) unnamed_addr #4 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %1, 0
  %6 = bitcast i64 %5 to double
  %7 = fdiv double %4, %6
  %8 = bitcast double %7 to i64
  %9 = insertvalue [2 x i64] poison, i64 %8, 0
  %10 = insertvalue [2 x i64] %9, i64 0, 1
  %11 = tail call fastcc [2 x i64] @multiply([2 x i64] %1, [2 x i64] %10) #10
  %12 = extractvalue [2 x i64] %11, 0
  %13 = bitcast i64 %12 to double
  %14 = extractvalue [2 x i64] %11, 1
  %15 = bitcast i64 %14 to double
  %16 = fneg double %13
  %17 = fneg double %15
  %18 = bitcast double %16 to i64
  %19 = insertvalue [2 x i64] poison, i64 %18, 0
  %20 = bitcast double %17 to i64
  %21 = insertvalue [2 x i64] %19, i64 %20, 1
  %22 = tail call fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %21) #10
  %23 = extractvalue [2 x i64] %22, 0
  %24 = bitcast i64 %23 to double
  %25 = fdiv double %24, %6
  %26 = fadd double %7, %25
  %27 = fsub double %26, %7
  %28 = fsub double %26, %27
  %29 = fsub double %7, %28
  %30 = fsub double %25, %27
  %31 = fadd double %30, %29
  %32 = bitcast double %26 to i64
  %33 = insertvalue [2 x i64] poison, i64 %32, 0
  %34 = bitcast double %31 to i64
  %35 = insertvalue [2 x i64] %33, i64 %34, 1
  ret [2 x i64] %35
}

define internal fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %1) unnamed_addr #4 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %0, 1
  %6 = bitcast i64 %5 to double
  %7 = extractvalue [2 x i64] %1, 0
  %8 = bitcast i64 %7 to double
  %9 = extractvalue [2 x i64] %1, 1
  %10 = bitcast i64 %9 to double
  %11 = fadd double %4, %8
  %12 = fsub double %11, %4
  %13 = fsub double %11, %12
  %14 = fsub double %4, %13
  %15 = fsub double %8, %12
  %16 = fadd double %15, %14
  %17 = fadd double %6, %10
  %18 = fadd double %17, %16
  %19 = fadd double %11, %18
  %20 = fsub double %19, %11
  %21 = fsub double %19, %20
  %22 = fsub double %11, %21
  %23 = fsub double %18, %20
  %24 = fadd double %23, %22
  %25 = bitcast double %19 to i64
  %26 = insertvalue [2 x i64] poison, i64 %25, 0
  %27 = bitcast double %24 to i64
  %28 = insertvalue [2 x i64] %26, i64 %27, 1
  ret [2 x i64] %28
}

define internal fastcc [2 x i64] @multiply([2 x i64] %0, [2 x i64] %1) unnamed_addr #4 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %0, 1
  %6 = bitcast i64 %5 to double
  %7 = extractvalue [2 x i64] %1, 0
  %8 = bitcast i64 %7 to double
  %9 = extractvalue [2 x i64] %1, 1
  %10 = bitcast i64 %9 to double
  %11 = fmul double %4, 0x41A0000002000000
  %12 = fsub double %11, %4
  %13 = fsub double %11, %12
  %14 = fsub double %4, %13
  %15 = fmul double %8, 0x41A0000002000000
  %16 = fsub double %15, %8
  %17 = fsub double %15, %16
  %18 = fsub double %8, %17
  %19 = fmul double %4, %8
  %20 = fmul double %13, %17
  %21 = fsub double %20, %19
  %22 = fmul double %13, %18
  %23 = fadd double %21, %22
  %24 = fmul double %14, %17
  %25 = fadd double %24, %23
  %26 = fmul double %14, %18
  %27 = fadd double %26, %25
  %28 = fmul double %4, %10
  %29 = fmul double %6, %8
  %30 = fadd double %28, %29
  %31 = fadd double %30, %27
  %32 = fadd double %19, %31
  %33 = fsub double %32, %19
  %34 = fsub double %32, %33
  %35 = fsub double %19, %34
  %36 = fsub double %31, %33
  %37 = fadd double %36, %35
  %38 = bitcast double %32 to i64
  %39 = insertvalue [2 x i64] poison, i64 %38, 0
  %40 = bitcast double %37 to i64
  %41 = insertvalue [2 x i64] %39, i64 %40, 1
  ret [2 x i64] %41
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5

define internal fastcc [2 x i64] @polynomial([2 x i64] %0, ptr noundef readonly captures(none) %1, i32 noundef signext range(i32 11, 16) %2, i32 noundef signext range(i32 4, 6) %3) unnamed_addr #6 {
  %5 = extractvalue [2 x i64] %0, 0
  %6 = bitcast i64 %5 to double
  %7 = zext nneg i32 %2 to i64
  %8 = zext nneg i32 %3 to i64
  br label %11

9:
  %10 = bitcast double %20 to i64
  br label %22

11:
  %12 = phi i64 [ %7, %4 ], [ %15, %11 ]
  %13 = phi i64 [ %7, %4 ], [ %17, %11 ]
  %14 = phi double [ 0.000000e+00, %4 ], [ %20, %11 ]
  %15 = add nsw i64 %12, -1
  %16 = fmul double %14, %6
  %17 = add nsw i64 %13, -1
  %18 = getelementptr inbounds nuw %struct.pair, ptr %1, i64 %17
  %19 = load double, ptr %18, align 8
  %20 = fadd double %16, %19
  %21 = icmp samesign ugt i64 %17, %8
  br i1 %21, label %11, label %9

22:
  %23 = phi i64 [ %15, %9 ], [ %29, %22 ]
  %24 = phi i64 [ 0, %9 ], [ %38, %22 ]
  %25 = phi i64 [ %10, %9 ], [ %37, %22 ]
  %26 = insertvalue [2 x i64] poison, i64 %25, 0
  %27 = insertvalue [2 x i64] %26, i64 %24, 1
  %28 = tail call fastcc [2 x i64] @multiply([2 x i64] %27, [2 x i64] %0) #10
  %29 = add nsw i64 %23, -1
  %30 = getelementptr inbounds %struct.pair, ptr %1, i64 %29
  %31 = load i64, ptr %30, align 8
  %32 = insertvalue [2 x i64] poison, i64 %31, 0
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = insertvalue [2 x i64] %32, i64 %34, 1
  %36 = tail call fastcc [2 x i64] @add([2 x i64] %28, [2 x i64] %35) #10
  %37 = extractvalue [2 x i64] %36, 0
  %38 = extractvalue [2 x i64] %36, 1
  %39 = icmp eq i64 %29, 0
  br i1 %39, label %40, label %22

40:
  ret [2 x i64] %36
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #2

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #2

define internal fastcc [2 x i64] @odd_series([2 x i64] %0) unnamed_addr #7 {
  %2 = tail call fastcc [2 x i64] @polynomial([2 x i64] %0, ptr noundef nonnull @odd_series.reciprocals, i32 noundef signext 15, i32 noundef signext 5) #10
  ret [2 x i64] %2
}

define internal fastcc [2 x i64] @root([2 x i64] %0) unnamed_addr #8 {
  %2 = extractvalue [2 x i64] %0, 0
  %3 = bitcast i64 %2 to double
  %4 = tail call double @sqrt(double noundef %3) #11
  %5 = fcmp oeq double %4, 0.000000e+00
  br i1 %5, label %6, label %8

6:
  %7 = extractvalue [2 x i64] %0, 1
  br label %41

8:
  %9 = fmul double %4, 0x41A0000002000000
  %10 = fsub double %9, %4
  %11 = fsub double %9, %10
  %12 = fsub double %4, %11
  %13 = fmul double %4, %4
  %14 = fmul double %11, %11
  %15 = fsub double %14, %13
  %16 = fmul double %11, %12
  %17 = fadd double %15, %16
  %18 = fadd double %16, %17
  %19 = fmul double %12, %12
  %20 = fadd double %19, %18
  %21 = fneg double %13
  %22 = fneg double %20
  %23 = bitcast double %21 to i64
  %24 = insertvalue [2 x i64] poison, i64 %23, 0
  %25 = bitcast double %22 to i64
  %26 = insertvalue [2 x i64] %24, i64 %25, 1
  %27 = tail call fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %26) #10
  %28 = extractvalue [2 x i64] %27, 0
  %29 = bitcast i64 %28 to double
  %30 = fmul double %4, 2.000000e+00
  %31 = fdiv double %29, %30
  %32 = fadd double %4, %31
  %33 = fsub double %32, %4
  %34 = fsub double %33, %32
  %35 = fadd double %4, %34
  %36 = fsub double %31, %33
  %37 = fadd double %36, %35
  %38 = bitcast double %32 to i64
  %39 = insertvalue [2 x i64] poison, i64 %38, 0
  %40 = bitcast double %37 to i64
  br label %41

41:
  %42 = phi [2 x i64] [ %0, %6 ], [ %39, %8 ]
  %43 = phi i64 [ %7, %6 ], [ %40, %8 ]
  %44 = insertvalue [2 x i64] %42, i64 %43, 1
  ret [2 x i64] %44
}

declare dso_local double @sqrt(double noundef) local_unnamed_addr #2

declare double @llvm.copysign.f64(double, double) #9

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { noimplicitfloat noinline nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #11 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #12 = { memory(none) }
attributes #13 = { nounwind }

