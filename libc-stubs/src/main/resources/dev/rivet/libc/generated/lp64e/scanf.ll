; Generated from scanf.c by libc-stubs/generate. Do not edit.
source_filename = "scanf.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.source = type { ptr, ptr, i64, i64, [1024 x i8], i64 }

@stdin = external dso_local local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [3 x i8] c"nf\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"nity\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"an\00", align 1

@__isoc99_scanf = weak dso_local alias i32 (ptr, ...), ptr @scanf
@__isoc23_scanf = weak dso_local alias i32 (ptr, ...), ptr @scanf
@__isoc99_fscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc23_fscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc99_sscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc23_sscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc99_vscanf = weak dso_local alias i32 (ptr, ptr), ptr @vscanf
@__isoc23_vscanf = weak dso_local alias i32 (ptr, ptr), ptr @vscanf
@__isoc99_vfscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc23_vfscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc99_vsscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vsscanf
@__isoc23_vsscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vsscanf

define weak dso_local signext i32 @vfscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = tail call fastcc signext i32 @scan_from(ptr noundef %0, ptr noundef null, ptr noundef %1, ptr noundef %2) #4
  ret i32 %4
}

define internal fastcc signext i32 @scan_from(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(address) %2, ptr noundef readonly captures(none) %3) unnamed_addr #0 {
  %5 = alloca [256 x i8], align 1
  %6 = alloca %struct.source, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #5
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store ptr %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 0, ptr %8, align 8
  %9 = load i8, ptr %2, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %488, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 1056
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 32
  br label %15

15:
  %16 = phi i8 [ %9, %11 ], [ %483, %480 ]
  %17 = phi ptr [ %3, %11 ], [ %161, %480 ]
  %18 = phi i32 [ 0, %11 ], [ %482, %480 ]
  %19 = phi ptr [ %2, %11 ], [ %481, %480 ]
  br label %20

20:
  %21 = phi i8 [ %16, %15 ], [ %61, %59 ]
  %22 = phi ptr [ %19, %15 ], [ %60, %59 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 1
  store i64 -1, ptr %12, align 8
  store i64 0, ptr %13, align 8
  %24 = zext i8 %21 to i32
  %25 = call signext i32 @isspace(i32 noundef signext %24) #6
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %63, label %27

27:
  %28 = load i64, ptr %12, align 8
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %45, label %30

30:
  %31 = load ptr, ptr %6, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %41

33:
  %34 = load ptr, ptr %7, align 8
  %35 = load i64, ptr %8, align 8
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 %35
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  %39 = icmp eq i8 %37, 0
  %40 = select i1 %39, i32 -1, i32 %38
  br label %45

41:
  %42 = call signext i32 @fgetc(ptr noundef nonnull %31) #6
  %43 = load ptr, ptr %6, align 8
  %44 = call signext i32 @ungetc(i32 noundef signext %42, ptr noundef %43) #6
  br label %45

45:
  %46 = phi i32 [ %44, %41 ], [ %40, %33 ], [ -1, %27 ]
  %47 = call signext i32 @isspace(i32 noundef signext %46) #6
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %59, label %49

49:
  %50 = load i64, ptr %12, align 8
  %51 = add i64 %50, -1
  store i64 %51, ptr %12, align 8
  %52 = load i64, ptr %8, align 8
  %53 = add i64 %52, 1
  store i64 %53, ptr %8, align 8
  %54 = load ptr, ptr %6, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %58, label %56

56:
  %57 = call signext i32 @fgetc(ptr noundef nonnull %54) #6
  br label %58

58:
  br label %27

59:
  %60 = phi ptr [ %102, %150 ], [ %102, %143 ], [ %23, %45 ]
  %61 = load i8, ptr %60, align 1
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %488, label %20

63:
  %64 = icmp eq i8 %21, 37
  br i1 %64, label %65, label %101

65:
  %66 = load i8, ptr %23, align 1
  switch i8 %66, label %155 [
    i8 37, label %67
    i8 42, label %152
  ]

67:
  %68 = load i64, ptr %12, align 8
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %85, label %70

70:
  %71 = load ptr, ptr %6, align 8
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %81

73:
  %74 = load ptr, ptr %7, align 8
  %75 = load i64, ptr %8, align 8
  %76 = getelementptr inbounds nuw i8, ptr %74, i64 %75
  %77 = load i8, ptr %76, align 1
  %78 = zext i8 %77 to i32
  %79 = icmp eq i8 %77, 0
  %80 = select i1 %79, i32 -1, i32 %78
  br label %85

81:
  %82 = call signext i32 @fgetc(ptr noundef nonnull %71) #6
  %83 = load ptr, ptr %6, align 8
  %84 = call signext i32 @ungetc(i32 noundef signext %82, ptr noundef %83) #6
  br label %85

85:
  %86 = phi i32 [ %84, %81 ], [ %80, %73 ], [ -1, %67 ]
  %87 = call signext i32 @isspace(i32 noundef signext %86) #6
  %88 = icmp eq i32 %87, 0
  br i1 %88, label %99, label %89

89:
  %90 = load i64, ptr %12, align 8
  %91 = add i64 %90, -1
  store i64 %91, ptr %12, align 8
  %92 = load i64, ptr %8, align 8
  %93 = add i64 %92, 1
  store i64 %93, ptr %8, align 8
  %94 = load ptr, ptr %6, align 8
  %95 = icmp eq ptr %94, null
  br i1 %95, label %98, label %96

96:
  %97 = call signext i32 @fgetc(ptr noundef nonnull %94) #6
  br label %98

98:
  br label %67

99:
  %100 = getelementptr inbounds nuw i8, ptr %22, i64 2
  br label %101

101:
  %102 = phi ptr [ %23, %63 ], [ %100, %99 ]
  %103 = load i64, ptr %12, align 8
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %123, label %105

105:
  %106 = load ptr, ptr %6, align 8
  %107 = icmp eq ptr %106, null
  br i1 %107, label %108, label %116

108:
  %109 = load ptr, ptr %7, align 8
  %110 = load i64, ptr %8, align 8
  %111 = getelementptr inbounds nuw i8, ptr %109, i64 %110
  %112 = load i8, ptr %111, align 1
  %113 = zext i8 %112 to i32
  %114 = icmp eq i8 %112, 0
  %115 = select i1 %114, i32 -1, i32 %113
  br label %120

116:
  %117 = call signext i32 @fgetc(ptr noundef nonnull %106) #6
  %118 = load ptr, ptr %6, align 8
  %119 = call signext i32 @ungetc(i32 noundef signext %117, ptr noundef %118) #6
  br label %120

120:
  %121 = phi i32 [ %119, %116 ], [ %115, %108 ]
  %122 = icmp eq i32 %121, %24
  br i1 %122, label %143, label %123

123:
  %124 = icmp eq i32 %18, 0
  br i1 %124, label %125, label %142

125:
  %126 = load i64, ptr %12, align 8
  %127 = icmp eq i64 %126, 0
  br i1 %127, label %488, label %128

128:
  %129 = load ptr, ptr %6, align 8
  %130 = icmp eq ptr %129, null
  br i1 %130, label %131, label %137

131:
  %132 = load ptr, ptr %7, align 8
  %133 = load i64, ptr %8, align 8
  %134 = getelementptr inbounds nuw i8, ptr %132, i64 %133
  %135 = load i8, ptr %134, align 1
  %136 = icmp eq i8 %135, 0
  br i1 %136, label %488, label %142

137:
  %138 = call signext i32 @fgetc(ptr noundef nonnull %129) #6
  %139 = load ptr, ptr %6, align 8
  %140 = call signext i32 @ungetc(i32 noundef signext %138, ptr noundef %139) #6
  %141 = icmp eq i32 %140, -1
  br i1 %141, label %488, label %142

142:
  br label %488

143:
  %144 = load i64, ptr %12, align 8
  %145 = add i64 %144, -1
  store i64 %145, ptr %12, align 8
  %146 = load i64, ptr %8, align 8
  %147 = add i64 %146, 1
  store i64 %147, ptr %8, align 8
  %148 = load ptr, ptr %6, align 8
  %149 = icmp eq ptr %148, null
  br i1 %149, label %59, label %150

150:
  %151 = call signext i32 @fgetc(ptr noundef nonnull %148) #6
  br label %59

152:
  %153 = getelementptr inbounds nuw i8, ptr %22, i64 2
  %154 = load i8, ptr %153, align 1
  br label %158

155:
  %156 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %157 = load ptr, ptr %17, align 8
  br label %158

158:
  %159 = phi i8 [ %66, %155 ], [ %154, %152 ]
  %160 = phi ptr [ %23, %155 ], [ %153, %152 ]
  %161 = phi ptr [ %156, %155 ], [ %17, %152 ]
  %162 = phi ptr [ %157, %155 ], [ null, %152 ]
  %163 = add i8 %159, -48
  %164 = icmp ult i8 %163, 10
  br i1 %164, label %165, label %179

165:
  %166 = phi i8 [ %174, %165 ], [ %159, %158 ]
  %167 = phi i32 [ %173, %165 ], [ 0, %158 ]
  %168 = phi ptr [ %170, %165 ], [ %160, %158 ]
  %169 = mul i32 %167, 10
  %170 = getelementptr inbounds nuw i8, ptr %168, i64 1
  %171 = zext nneg i8 %166 to i32
  %172 = add nsw i32 %171, -48
  %173 = add i32 %172, %169
  %174 = load i8, ptr %170, align 1
  %175 = add i8 %174, -48
  %176 = icmp ult i8 %175, 10
  br i1 %176, label %165, label %177

177:
  %178 = and i32 %173, 2147483647
  br label %179

179:
  %180 = phi i8 [ %159, %158 ], [ %174, %177 ]
  %181 = phi ptr [ %160, %158 ], [ %170, %177 ]
  %182 = phi i32 [ 0, %158 ], [ %178, %177 ]
  %183 = zext nneg i32 %182 to i64
  %184 = getelementptr inbounds nuw i8, ptr %181, i64 1
  %185 = icmp eq i8 %180, 104
  switch i8 %180, label %195 [
    i8 108, label %186
    i8 104, label %186
    i8 122, label %193
    i8 116, label %193
    i8 106, label %194
    i8 113, label %194
    i8 76, label %196
  ]

186:
  %187 = load i8, ptr %184, align 1
  %188 = icmp eq i8 %187, %180
  br i1 %188, label %189, label %192

189:
  %190 = getelementptr inbounds nuw i8, ptr %181, i64 2
  %191 = select i1 %185, i64 1, i64 8
  br label %196

192:
  switch i8 %180, label %195 [
    i8 104, label %200
    i8 108, label %193
    i8 106, label %194
  ]

193:
  br label %196

194:
  br label %196

195:
  br label %196

196:
  %197 = phi ptr [ %184, %179 ], [ %184, %194 ], [ %184, %193 ], [ %190, %189 ], [ %181, %195 ]
  %198 = phi i64 [ 16, %179 ], [ 8, %194 ], [ 8, %193 ], [ %191, %189 ], [ 4, %195 ]
  %199 = load i8, ptr %197, align 1
  br label %200

200:
  %201 = phi i8 [ %199, %196 ], [ %187, %192 ]
  %202 = phi ptr [ %197, %196 ], [ %184, %192 ]
  %203 = phi i64 [ %198, %196 ], [ 2, %192 ]
  %204 = getelementptr inbounds nuw i8, ptr %202, i64 1
  switch i8 %201, label %216 [
    i8 110, label %205
    i8 99, label %248
    i8 91, label %248
  ]

205:
  %206 = icmp eq ptr %162, null
  br i1 %206, label %480, label %207

207:
  %208 = load i64, ptr %8, align 8
  switch i64 %203, label %215 [
    i64 1, label %209
    i64 2, label %211
    i64 4, label %213
  ]

209:
  %210 = trunc i64 %208 to i8
  store i8 %210, ptr %162, align 1
  br label %480

211:
  %212 = trunc i64 %208 to i16
  store i16 %212, ptr %162, align 2
  br label %480

213:
  %214 = trunc i64 %208 to i32
  store i32 %214, ptr %162, align 4
  br label %480

215:
  store i64 %208, ptr %162, align 8
  br label %480

216:
  %217 = load i64, ptr %12, align 8
  %218 = icmp eq i64 %217, 0
  br i1 %218, label %234, label %219

219:
  %220 = load ptr, ptr %6, align 8
  %221 = icmp eq ptr %220, null
  br i1 %221, label %222, label %230

222:
  %223 = load ptr, ptr %7, align 8
  %224 = load i64, ptr %8, align 8
  %225 = getelementptr inbounds nuw i8, ptr %223, i64 %224
  %226 = load i8, ptr %225, align 1
  %227 = zext i8 %226 to i32
  %228 = icmp eq i8 %226, 0
  %229 = select i1 %228, i32 -1, i32 %227
  br label %234

230:
  %231 = call signext i32 @fgetc(ptr noundef nonnull %220) #6
  %232 = load ptr, ptr %6, align 8
  %233 = call signext i32 @ungetc(i32 noundef signext %231, ptr noundef %232) #6
  br label %234

234:
  %235 = phi i32 [ %233, %230 ], [ %229, %222 ], [ -1, %216 ]
  %236 = call signext i32 @isspace(i32 noundef signext %235) #6
  %237 = icmp eq i32 %236, 0
  br i1 %237, label %248, label %238

238:
  %239 = load i64, ptr %12, align 8
  %240 = add i64 %239, -1
  store i64 %240, ptr %12, align 8
  %241 = load i64, ptr %8, align 8
  %242 = add i64 %241, 1
  store i64 %242, ptr %8, align 8
  %243 = load ptr, ptr %6, align 8
  %244 = icmp eq ptr %243, null
  br i1 %244, label %247, label %245

245:
  %246 = call signext i32 @fgetc(ptr noundef nonnull %243) #6
  br label %247

247:
  br label %216

248:
  %249 = load i64, ptr %12, align 8
  %250 = icmp eq i64 %249, 0
  br i1 %250, label %485, label %251

251:
  %252 = load ptr, ptr %6, align 8
  %253 = icmp eq ptr %252, null
  br i1 %253, label %254, label %260

254:
  %255 = load ptr, ptr %7, align 8
  %256 = load i64, ptr %8, align 8
  %257 = getelementptr inbounds nuw i8, ptr %255, i64 %256
  %258 = load i8, ptr %257, align 1
  %259 = icmp eq i8 %258, 0
  br i1 %259, label %485, label %265

260:
  %261 = call signext i32 @fgetc(ptr noundef nonnull %252) #6
  %262 = load ptr, ptr %6, align 8
  %263 = call signext i32 @ungetc(i32 noundef signext %261, ptr noundef %262) #6
  %264 = icmp eq i32 %263, -1
  br i1 %264, label %485, label %265

265:
  %266 = icmp eq i32 %182, 0
  %267 = icmp eq i8 %201, 99
  %268 = select i1 %267, i64 1, i64 -1
  %269 = select i1 %266, i64 %268, i64 %183
  store i64 %269, ptr %12, align 8
  switch i8 %201, label %488 [
    i8 100, label %473
    i8 105, label %270
    i8 117, label %272
    i8 111, label %274
    i8 120, label %276
    i8 88, label %276
    i8 112, label %278
    i8 99, label %280
    i8 115, label %280
    i8 91, label %280
    i8 97, label %403
    i8 65, label %403
    i8 101, label %403
    i8 69, label %403
    i8 102, label %403
    i8 70, label %403
    i8 103, label %403
    i8 71, label %403
  ]

270:
  %271 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 0, i1 noundef zeroext true, ptr noundef %162, i64 noundef %203) #4
  br i1 %271, label %475, label %488

272:
  %273 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 10, i1 noundef zeroext false, ptr noundef %162, i64 noundef %203) #4
  br i1 %273, label %475, label %488

274:
  %275 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 8, i1 noundef zeroext false, ptr noundef %162, i64 noundef %203) #4
  br i1 %275, label %475, label %488

276:
  %277 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 16, i1 noundef zeroext false, ptr noundef %162, i64 noundef %203) #4
  br i1 %277, label %475, label %488

278:
  %279 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 16, i1 noundef zeroext false, ptr noundef %162, i64 noundef 8) #4
  br i1 %279, label %475, label %488

280:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #5
  %281 = icmp eq i8 %201, 91
  br i1 %281, label %282, label %285

282:
  %283 = load i8, ptr %204, align 1
  %284 = icmp ne i8 %283, 94
  br label %285

285:
  %286 = phi i1 [ false, %280 ], [ %284, %282 ]
  %287 = icmp ne i8 %201, 115
  %288 = or i1 %287, %286
  %289 = xor i1 %286, true
  br label %292

290:
  %291 = zext i1 %286 to i8
  br i1 %281, label %304, label %347

292:
  %293 = phi i64 [ 0, %285 ], [ %302, %298 ]
  br i1 %288, label %298, label %294

294:
  %295 = trunc nuw nsw i64 %293 to i32
  %296 = call signext i32 @isspace(i32 noundef signext %295) #6
  %297 = icmp eq i32 %296, 0
  br label %298

298:
  %299 = phi i1 [ %289, %292 ], [ %297, %294 ]
  %300 = getelementptr inbounds nuw i8, ptr %5, i64 %293
  %301 = zext i1 %299 to i8
  store i8 %301, ptr %300, align 1
  %302 = add nuw nsw i64 %293, 1
  %303 = icmp eq i64 %302, 256
  br i1 %303, label %290, label %292

304:
  %305 = zext i1 %289 to i64
  %306 = getelementptr inbounds nuw i8, ptr %204, i64 %305
  %307 = load i8, ptr %306, align 1
  %308 = icmp eq i8 %307, 0
  br i1 %308, label %315, label %309

309:
  %310 = phi i8 [ %338, %335 ], [ %307, %304 ]
  %311 = phi ptr [ %337, %335 ], [ %306, %304 ]
  %312 = icmp ne i8 %310, 93
  %313 = icmp eq ptr %311, %306
  %314 = or i1 %312, %313
  br i1 %314, label %319, label %315

315:
  %316 = phi ptr [ %306, %304 ], [ %311, %309 ], [ %337, %335 ]
  %317 = phi i64 [ 0, %304 ], [ 1, %309 ], [ 0, %335 ]
  %318 = getelementptr inbounds nuw i8, ptr %316, i64 %317
  br label %347

319:
  %320 = getelementptr inbounds nuw i8, ptr %311, i64 1
  %321 = load i8, ptr %320, align 1
  %322 = icmp eq i8 %321, 45
  br i1 %322, label %323, label %332

323:
  %324 = getelementptr inbounds nuw i8, ptr %311, i64 2
  %325 = load i8, ptr %324, align 1
  %326 = icmp eq i8 %325, 93
  %327 = icmp ult i8 %325, %310
  %328 = or i1 %326, %327
  %329 = select i1 %328, ptr %311, ptr %324
  %330 = load i8, ptr %329, align 1
  %331 = icmp ugt i8 %310, %330
  br i1 %331, label %335, label %332

332:
  %333 = phi ptr [ %329, %323 ], [ %311, %319 ]
  %334 = zext i8 %310 to i64
  br label %340

335:
  %336 = phi ptr [ %329, %323 ], [ %333, %340 ]
  %337 = getelementptr inbounds nuw i8, ptr %336, i64 1
  %338 = load i8, ptr %337, align 1
  %339 = icmp eq i8 %338, 0
  br i1 %339, label %315, label %309

340:
  %341 = phi i64 [ %334, %332 ], [ %343, %340 ]
  %342 = getelementptr inbounds nuw i8, ptr %5, i64 %341
  store i8 %291, ptr %342, align 1
  %343 = add nuw nsw i64 %341, 1
  %344 = load i8, ptr %333, align 1
  %345 = zext i8 %344 to i64
  %346 = icmp samesign ult i64 %341, %345
  br i1 %346, label %340, label %335

347:
  %348 = phi ptr [ %318, %315 ], [ %204, %290 ]
  %349 = load i64, ptr %12, align 8
  %350 = icmp eq i64 %349, 0
  br i1 %350, label %351, label %352

351:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br label %488

352:
  %353 = icmp eq ptr %162, null
  br label %354

354:
  %355 = phi i64 [ 0, %352 ], [ %397, %396 ]
  %356 = load ptr, ptr %6, align 8
  %357 = icmp eq ptr %356, null
  br i1 %357, label %358, label %365

358:
  %359 = load ptr, ptr %7, align 8
  %360 = load i64, ptr %8, align 8
  %361 = getelementptr inbounds nuw i8, ptr %359, i64 %360
  %362 = load i8, ptr %361, align 1
  %363 = zext i8 %362 to i32
  %364 = icmp eq i8 %362, 0
  br i1 %364, label %376, label %370

365:
  %366 = call signext i32 @fgetc(ptr noundef nonnull %356) #6
  %367 = load ptr, ptr %6, align 8
  %368 = call signext i32 @ungetc(i32 noundef signext %366, ptr noundef %367) #6
  %369 = icmp eq i32 %368, -1
  br i1 %369, label %376, label %370

370:
  %371 = phi i32 [ %368, %365 ], [ %363, %358 ]
  %372 = sext i32 %371 to i64
  %373 = getelementptr inbounds i8, ptr %5, i64 %372
  %374 = load i8, ptr %373, align 1
  %375 = trunc nuw i8 %374 to i1
  br i1 %375, label %383, label %376

376:
  %377 = phi i64 [ %355, %358 ], [ %355, %370 ], [ %355, %365 ], [ %397, %396 ]
  %378 = icmp ne ptr %162, null
  %379 = icmp ne i64 %377, 0
  %380 = select i1 %378, i1 %379, i1 false
  %381 = icmp ne i8 %201, 99
  %382 = and i1 %381, %380
  br i1 %382, label %400, label %402

383:
  %384 = load i64, ptr %12, align 8
  %385 = add i64 %384, -1
  store i64 %385, ptr %12, align 8
  %386 = load i64, ptr %8, align 8
  %387 = add i64 %386, 1
  store i64 %387, ptr %8, align 8
  %388 = load ptr, ptr %6, align 8
  %389 = icmp eq ptr %388, null
  br i1 %389, label %392, label %390

390:
  %391 = call signext i32 @fgetc(ptr noundef nonnull %388) #6
  br label %392

392:
  br i1 %353, label %396, label %393

393:
  %394 = trunc i32 %371 to i8
  %395 = getelementptr inbounds nuw i8, ptr %162, i64 %355
  store i8 %394, ptr %395, align 1
  br label %396

396:
  %397 = add i64 %355, 1
  %398 = load i64, ptr %12, align 8
  %399 = icmp eq i64 %398, 0
  br i1 %399, label %376, label %354

400:
  %401 = getelementptr inbounds nuw i8, ptr %162, i64 %377
  store i8 0, ptr %401, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br label %475

402:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br i1 %379, label %475, label %488

403:
  %404 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 45) #4
  br i1 %404, label %407, label %405

405:
  %406 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 43) #4
  br label %407

407:
  %408 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 105) #4
  br i1 %408, label %409, label %430

409:
  %410 = phi i8 [ %416, %414 ], [ 110, %407 ]
  %411 = phi i1 [ true, %414 ], [ false, %407 ]
  %412 = phi i64 [ 2, %414 ], [ 1, %407 ]
  %413 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %410) #4
  br i1 %413, label %414, label %488

414:
  %415 = getelementptr inbounds nuw i8, ptr @.str, i64 %412
  %416 = load i8, ptr %415, align 1
  br i1 %411, label %417, label %409

417:
  %418 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 105) #4
  br i1 %418, label %419, label %464

419:
  %420 = phi i8 [ %426, %423 ], [ 110, %417 ]
  %421 = phi i64 [ %424, %423 ], [ 0, %417 ]
  %422 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %420) #4
  br i1 %422, label %423, label %428

423:
  %424 = add nuw nsw i64 %421, 1
  %425 = getelementptr inbounds nuw i8, ptr @.str.1, i64 %424
  %426 = load i8, ptr %425, align 1
  %427 = icmp eq i64 %424, 4
  br i1 %427, label %464, label %419

428:
  %429 = icmp eq i64 %421, 4
  br i1 %429, label %464, label %488

430:
  %431 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 110) #4
  br i1 %431, label %432, label %440

432:
  %433 = phi i8 [ %439, %437 ], [ 97, %430 ]
  %434 = phi i1 [ true, %437 ], [ false, %430 ]
  %435 = phi i64 [ 2, %437 ], [ 1, %430 ]
  %436 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %433) #4
  br i1 %436, label %437, label %488

437:
  %438 = getelementptr inbounds nuw i8, ptr @.str.2, i64 %435
  %439 = load i8, ptr %438, align 1
  br i1 %434, label %464, label %432

440:
  %441 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 48) #4
  br i1 %441, label %442, label %446

442:
  %443 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 120) #4
  %444 = select i1 %443, i32 16, i32 10
  %445 = select i1 %443, i8 112, i8 101
  br label %446

446:
  %447 = phi i8 [ 101, %440 ], [ %445, %442 ]
  %448 = phi i32 [ 10, %440 ], [ %444, %442 ]
  %449 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef signext %448) #4
  %450 = or i1 %441, %449
  %451 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 46) #4
  br i1 %451, label %452, label %455

452:
  %453 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef signext %448) #4
  %454 = or i1 %450, %453
  br i1 %454, label %456, label %488

455:
  br i1 %450, label %456, label %488

456:
  %457 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %447) #4
  br i1 %457, label %458, label %464

458:
  %459 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 45) #4
  br i1 %459, label %462, label %460

460:
  %461 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 43) #4
  br label %462

462:
  %463 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef signext 10) #4
  br label %464

464:
  %465 = icmp eq ptr %162, null
  br i1 %465, label %475, label %466

466:
  switch i8 %180, label %471 [
    i8 76, label %467
    i8 108, label %469
  ]

467:
  %468 = call fp128 @strtold(ptr noundef nonnull %14, ptr noundef null) #6
  store fp128 %468, ptr %162, align 16
  br label %475

469:
  %470 = call double @strtod(ptr noundef nonnull %14, ptr noundef null) #6
  store double %470, ptr %162, align 8
  br label %475

471:
  %472 = call float @strtof(ptr noundef nonnull %14, ptr noundef null) #6
  store float %472, ptr %162, align 4
  br label %475

473:
  %474 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef signext 10, i1 noundef zeroext true, ptr noundef %162, i64 noundef %203) #4
  br i1 %474, label %475, label %488

475:
  %476 = phi ptr [ %348, %400 ], [ %204, %473 ], [ %348, %402 ], [ %204, %278 ], [ %204, %276 ], [ %204, %274 ], [ %204, %272 ], [ %204, %270 ], [ %204, %464 ], [ %204, %471 ], [ %204, %467 ], [ %204, %469 ]
  %477 = icmp ne ptr %162, null
  %478 = zext i1 %477 to i32
  %479 = add nsw i32 %18, %478
  br label %480

480:
  %481 = phi ptr [ %204, %211 ], [ %204, %213 ], [ %476, %475 ], [ %204, %215 ], [ %204, %205 ], [ %204, %209 ]
  %482 = phi i32 [ %18, %211 ], [ %18, %213 ], [ %479, %475 ], [ %18, %215 ], [ %18, %205 ], [ %18, %209 ]
  %483 = load i8, ptr %481, align 1
  %484 = icmp eq i8 %483, 0
  br i1 %484, label %488, label %15

485:
  %486 = icmp eq i32 %18, 0
  %487 = select i1 %486, i32 -1, i32 %18
  br label %488

488:
  %489 = phi i32 [ %18, %351 ], [ %487, %485 ], [ -1, %131 ], [ %18, %142 ], [ -1, %137 ], [ -1, %125 ], [ 0, %4 ], [ %18, %59 ], [ %18, %409 ], [ %18, %432 ], [ %18, %274 ], [ %18, %276 ], [ %18, %278 ], [ %18, %402 ], [ %18, %473 ], [ %18, %265 ], [ %18, %270 ], [ %18, %428 ], [ %18, %452 ], [ %18, %455 ], [ %482, %480 ], [ %18, %272 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #5
  ret i32 %489
}

define weak dso_local signext i32 @vsscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = tail call fastcc signext i32 @scan_from(ptr noundef null, ptr noundef %0, ptr noundef %1, ptr noundef %2) #4
  ret i32 %4
}

define weak dso_local signext i32 @vscanf(ptr noundef readonly captures(address) %0, ptr noundef readonly captures(none) %1) #0 {
  %3 = load ptr, ptr @stdin, align 8
  %4 = tail call fastcc signext i32 @scan_from(ptr noundef %3, ptr noundef null, ptr noundef readonly %0, ptr noundef readonly %1) #4
  ret i32 %4
}

define weak dso_local signext i32 @scanf(ptr noundef readonly captures(address) %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #5
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr @stdin, align 8
  %5 = call fastcc signext i32 @scan_from(ptr noundef %4, ptr noundef null, ptr noundef readonly %0, ptr noundef readonly %3) #4
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #5
  ret i32 %5
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.va_start.p0(ptr) #2

declare void @llvm.va_end.p0(ptr) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local signext i32 @fscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ...) #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call fastcc signext i32 @scan_from(ptr noundef %0, ptr noundef null, ptr noundef readonly %1, ptr noundef readonly %4) #4
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  ret i32 %5
}

define weak dso_local signext i32 @sscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ...) #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call fastcc signext i32 @scan_from(ptr noundef null, ptr noundef %0, ptr noundef readonly %1, ptr noundef readonly %4) #4
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  ret i32 %5
}

declare dso_local signext i32 @isspace(i32 noundef signext) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @scan_integer(ptr noundef nonnull %0, i32 noundef signext range(i32 0, 17) %1, i1 noundef zeroext %2, ptr noundef writeonly captures(address_is_null) %3, i64 noundef range(i64 1, 17) %4) unnamed_addr #0 {
  %6 = tail call fastcc zeroext i1 @accept(ptr noundef nonnull %0, i8 noundef zeroext 45) #4
  br i1 %6, label %9, label %7

7:
  %8 = tail call fastcc zeroext i1 @accept(ptr noundef nonnull %0, i8 noundef zeroext 43) #4
  br label %9

9:
  %10 = tail call fastcc zeroext i1 @accept(ptr noundef %0, i8 noundef zeroext 48) #4
  %11 = and i32 %1, 15
  %12 = icmp eq i32 %11, 0
  %13 = and i1 %12, %10
  br i1 %13, label %14, label %17

14:
  %15 = tail call fastcc zeroext i1 @accept(ptr noundef %0, i8 noundef zeroext 120) #4
  %16 = select i1 %15, i32 16, i32 %1
  br label %17

17:
  %18 = phi i32 [ %1, %9 ], [ %16, %14 ]
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %10, i32 8, i32 10
  %21 = select i1 %19, i32 %20, i32 %18
  %22 = tail call fastcc zeroext i1 @accept_digits(ptr noundef %0, i32 noundef signext %21) #4
  %23 = or i1 %10, %22
  br i1 %23, label %24, label %41

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %26 = icmp eq ptr %3, null
  br i1 %26, label %41, label %27

27:
  br i1 %2, label %28, label %30

28:
  %29 = tail call i64 @strtoll(ptr noundef nonnull %25, ptr noundef null, i32 noundef signext %21) #6
  br label %32

30:
  %31 = tail call i64 @strtoull(ptr noundef nonnull %25, ptr noundef null, i32 noundef signext %21) #6
  br label %32

32:
  %33 = phi i64 [ %29, %28 ], [ %31, %30 ]
  switch i64 %4, label %40 [
    i64 1, label %34
    i64 2, label %36
    i64 4, label %38
  ]

34:
  %35 = trunc i64 %33 to i8
  store i8 %35, ptr %3, align 1
  br label %41

36:
  %37 = trunc i64 %33 to i16
  store i16 %37, ptr %3, align 2
  br label %41

38:
  %39 = trunc i64 %33 to i32
  store i32 %39, ptr %3, align 4
  br label %41

40:
  store i64 %33, ptr %3, align 8
  br label %41

41:
  ret i1 %23
}

declare dso_local signext i32 @ungetc(i32 noundef signext, ptr noundef) local_unnamed_addr #3

declare dso_local signext i32 @fgetc(ptr noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @accept(ptr noundef nonnull captures(none) %0, i8 noundef zeroext %1) unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %23, label %6

6:
  %7 = load ptr, ptr %0, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %19

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 %13
  %15 = load i8, ptr %14, align 1
  %16 = zext i8 %15 to i32
  %17 = icmp eq i8 %15, 0
  %18 = select i1 %17, i32 -1, i32 %16
  br label %23

19:
  %20 = tail call signext i32 @fgetc(ptr noundef nonnull %7) #6
  %21 = load ptr, ptr %0, align 8
  %22 = tail call signext i32 @ungetc(i32 noundef signext %20, ptr noundef %21) #6
  br label %23

23:
  %24 = phi i32 [ %22, %19 ], [ %18, %9 ], [ -1, %2 ]
  %25 = tail call signext i32 @tolower(i32 noundef signext %24) #6
  %26 = zext i8 %1 to i32
  %27 = icmp eq i32 %25, %26
  br i1 %27, label %28, label %57

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 1056
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 1023
  br i1 %31, label %57, label %32

32:
  %33 = load i64, ptr %3, align 8
  %34 = add i64 %33, -1
  store i64 %34, ptr %3, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %36 = load i64, ptr %35, align 8
  %37 = add i64 %36, 1
  store i64 %37, ptr %35, align 8
  %38 = load ptr, ptr %0, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %44, label %40

40:
  %41 = tail call signext i32 @fgetc(ptr noundef nonnull %38) #6
  %42 = trunc i32 %41 to i8
  %43 = load i64, ptr %29, align 8
  br label %49

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %46 = load ptr, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %36
  %48 = load i8, ptr %47, align 1
  br label %49

49:
  %50 = phi i64 [ %43, %40 ], [ %30, %44 ]
  %51 = phi i8 [ %42, %40 ], [ %48, %44 ]
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %53 = add i64 %50, 1
  store i64 %53, ptr %29, align 8
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 %50
  store i8 %51, ptr %54, align 1
  %55 = load i64, ptr %29, align 8
  %56 = getelementptr inbounds nuw i8, ptr %52, i64 %55
  store i8 0, ptr %56, align 1
  br label %57

57:
  %58 = phi i1 [ true, %49 ], [ false, %28 ], [ false, %23 ]
  ret i1 %58
}

define internal fastcc zeroext i1 @accept_digits(ptr noundef nonnull captures(none) %0, i32 noundef signext range(i32 1, 17) %1) unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 1056
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %9

9:
  %10 = load i64, ptr %5, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %31, label %12

12:
  %13 = load ptr, ptr %0, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %23

15:
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %7, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load i8, ptr %18, align 1
  %20 = zext i8 %19 to i32
  %21 = icmp eq i8 %19, 0
  %22 = select i1 %21, i32 -1, i32 %20
  br label %27

23:
  %24 = tail call signext i32 @fgetc(ptr noundef nonnull %13) #6
  %25 = load ptr, ptr %0, align 8
  %26 = tail call signext i32 @ungetc(i32 noundef signext %24, ptr noundef %25) #6
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ %22, %15 ]
  %29 = add i32 %28, -48
  %30 = icmp ult i32 %29, 10
  br i1 %30, label %38, label %31

31:
  %32 = phi i32 [ %28, %27 ], [ -1, %9 ]
  %33 = or i32 %32, 32
  %34 = add i32 %33, -97
  %35 = icmp ult i32 %34, 26
  %36 = add nsw i32 %33, -87
  %37 = select i1 %35, i32 %36, i32 36
  br label %38

38:
  %39 = phi i32 [ %37, %31 ], [ %29, %27 ]
  %40 = icmp uge i32 %39, %1
  %41 = load i64, ptr %3, align 8
  %42 = icmp eq i64 %41, 1023
  %43 = select i1 %40, i1 true, i1 %42
  br i1 %43, label %66, label %44

44:
  %45 = load i64, ptr %5, align 8
  %46 = add i64 %45, -1
  store i64 %46, ptr %5, align 8
  %47 = load i64, ptr %7, align 8
  %48 = add i64 %47, 1
  store i64 %48, ptr %7, align 8
  %49 = load ptr, ptr %0, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %55, label %51

51:
  %52 = tail call signext i32 @fgetc(ptr noundef nonnull %49) #6
  %53 = trunc i32 %52 to i8
  %54 = load i64, ptr %3, align 8
  br label %59

55:
  %56 = load ptr, ptr %6, align 8
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 %47
  %58 = load i8, ptr %57, align 1
  br label %59

59:
  %60 = phi i64 [ %54, %51 ], [ %41, %55 ]
  %61 = phi i8 [ %53, %51 ], [ %58, %55 ]
  %62 = add i64 %60, 1
  store i64 %62, ptr %3, align 8
  %63 = getelementptr inbounds nuw i8, ptr %8, i64 %60
  store i8 %61, ptr %63, align 1
  %64 = load i64, ptr %3, align 8
  %65 = getelementptr inbounds nuw i8, ptr %8, i64 %64
  store i8 0, ptr %65, align 1
  br label %9

66:
  %67 = icmp ugt i64 %41, %4
  ret i1 %67
}

declare dso_local i64 @strtoll(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local i64 @strtoull(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @tolower(i32 noundef signext) local_unnamed_addr #3

declare dso_local fp128 @strtold(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local double @strtod(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local float @strtof(ptr noundef, ptr noundef) local_unnamed_addr #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

