"""The shaders. Each item is one quad, whose pixels compose the parts of its shape.

So a picture fades as a whole, as it does on a surface. They are text in a module, not files, so
that any packager finds them.
"""

from ecs_hud.hosts.gl.atlas import WIDTH
from ecs_hud.hosts.gl.records import SMOOTH, Grid
from ecs_hud.render.warp import FRACTION_BITS

_COMMON = f"""#version 330 core
const int WIDTH = {WIDTH}, FRACTION_BITS = {FRACTION_BITS};
const int SHARP = {Grid.SHARP}, OUTPUT = {Grid.OUTPUT}, SMOOTH = {SMOOTH};
"""
_COMMON += """
uniform isampler2D atlas;
// The scale, as so many virtual pixels (xy) to so many of the output's (zw).
uniform ivec4 scale;

ivec4 fetch(int address) {
    return texelFetch(atlas, ivec2(address & (WIDTH - 1), address / WIDTH), 0);
}

// GLSL leaves the division of negative numbers undefined.
ivec2 floor_divide(ivec2 a, ivec2 b) {
    ivec2 is_negative = ivec2(lessThan(a, ivec2(0)));
    return (1 - 2 * is_negative) * ((abs(a) + is_negative * (b - 1)) / b);
}
"""

VERTEX = (
    _COMMON
    + """
uniform vec2 size;
in ivec2 addresses;
// Two 16-bit numbers each.
in int position, origin;

flat out ivec4 shape, effects, place, clip;
out vec2 pixel;

ivec2 halves(int pair) { return ivec2(pair << 16 >> 16, pair >> 16); }

ivec2 to_output(ivec2 at) {
    return floor_divide(2 * scale.zw * at + scale.xy - 1, 2 * scale.xy);
}

void main() {
    ivec4 box = fetch(addresses.x);
    shape = ivec4(fetch(addresses.x + 1).xy, addresses.x + 2, 0);
    clip = fetch(addresses.y);
    effects = ivec4(fetch(addresses.y + 1).xyz, addresses.y + 2);
    place = ivec4(halves(origin), halves(position));

    ivec4 edges = ivec4(box.xy, box.xy + box.zw);
    if (shape.y == OUTPUT) {
        place.xy += to_output(place.zw);
    } else {
        edges = ivec4(to_output(edges.xy + place.zw), to_output(edges.zw + place.zw));
    }
    edges = effects.z != 0 ? clip : clamp(edges + place.xyxy, clip.xyxy, clip.zwzw);
    pixel = vec2((gl_VertexID & 1) == 0 ? edges.x : edges.z, gl_VertexID < 2 ? edges.y : edges.w);
    gl_Position = vec4((2 * pixel / size - 1) * vec2(1, -1), 0, 1);
}
"""
)

FRAGMENT = (
    _COMMON
    + """
// Its number of parts, their grid, and their address.
flat in ivec4 shape;
// Opacity, the number of masks, the kind of warp, and the address of the masks.
flat in ivec4 effects;
// The origin in output pixels, and the position in virtual ones.
flat in ivec4 place;
flat in ivec4 clip;
in vec2 pixel;
out vec4 color;

// Colours are whole numbers with straight alpha, rounded as in render/, until the last line.
ivec4 unpack(int word) { return (ivec4(word) >> ivec4(0, 8, 16, 24)) & 255; }

ivec4 multiply(ivec4 a, ivec4 b) { return (a * b + 127) / 255; }

int faded(int alpha, int share) { return (alpha * share + 255) >> 8; }

ivec4 lay_over(ivec4 below, ivec4 above) {
    if (above.a == 255 || below.a == 0) return above;
    int top = above.a * 255, bottom = below.a * (255 - above.a), total = top + bottom;
    return ivec4((above.rgb * top + below.rgb * bottom + total / 2) / total, (total + 127) / 255);
}

ivec4 texel(ivec4 rows, ivec2 at) {
    int number = rows.x + at.x * rows.y + at.y * rows.z;
    return unpack(fetch(number >> 2)[number & 3]).bgra;
}

// The shape at a point that is `over` / `under` of a pixel past `at`.
ivec4 composed(ivec2 at, ivec2 over, ivec2 under) {
    ivec4 sum = ivec4(0);
    for (int part = shape.z; part < shape.z + 3 * shape.x; part += 3) {
        ivec4 box = fetch(part);
        ivec2 within = at - box.xy;
        if (any(greaterThanEqual(uvec2(within), uvec2(box.zw)))) continue;
        ivec4 look = fetch(part + 2), above = unpack(look.z);
        if (look.x != 0) {
            ivec2 chosen = (within * look.xy + over * look.xy / under) / box.zw;
            ivec4 art = texel(fetch(part + 1), chosen);
            above = multiply(above, look.w != 0 ? ivec4(255, 255, 255, art.a) : art);
        }
        sum = lay_over(sum, above);
    }
    return sum;
}

// A texture coordinate in fixed point, or -1 where that would overflow.
int coordinate(int address, ivec2 at) {
    ivec3 steps = fetch(address).xyz;
    float roughly = dot(intBitsToFloat(fetch(address + 1).xyz), vec3(at, 1));
    return abs(roughly) < 2e9 ? steps.x * at.x + steps.y * at.y + steps.z : -1;
}

ivec4 mixed(ivec4 first, ivec4 second, int share) {
    return (first * (256 - share) + second * share + 128) >> 8;
}

ivec4 premultiplied(ivec4 rows, ivec2 at) {
    ivec4 straight = texel(rows, at);
    return multiply(straight, ivec4(straight.aaa, 255));
}

ivec4 warped(ivec2 at) {
    int address = effects.w + effects.y;
    ivec2 uv = ivec2(coordinate(address, at), coordinate(address + 2, at));
    ivec4 rows = fetch(shape.z + 1);
    ivec2 size = fetch(shape.z + 2).xy;
    if (any(greaterThanEqual(uvec2(uv >> FRACTION_BITS), uvec2(size)))) return ivec4(0);
    if (effects.z != SMOOTH) return texel(rows, uv >> FRACTION_BITS);

    uv -= 1 << (FRACTION_BITS - 1);
    ivec4 near = clamp((uv >> FRACTION_BITS).xyxy + ivec4(0, 0, 1, 1), ivec4(0), size.xyxy - 1);
    ivec2 share = (uv >> (FRACTION_BITS - 8)) & 255;
    ivec4 sum = mixed(
        mixed(premultiplied(rows, near.xy), premultiplied(rows, near.zy), share.x),
        mixed(premultiplied(rows, near.xw), premultiplied(rows, near.zw), share.x),
        share.y
    );
    return ivec4(min((sum.rgb * 255 + sum.a / 2) / max(sum.a, 1), 255), sum.a);
}

void main() {
    ivec2 at = ivec2(pixel);
    ivec4 ink;
    if (effects.z != 0) {
        ink = warped(at - clip.xy);
    } else if (shape.y == OUTPUT) {
        ink = composed(at - place.xy, ivec2(0), ivec2(1));
    } else {
        // The exact map. No filtering mode of OpenGL's rounds as it does.
        ivec2 center = (2 * (at - place.xy) + 1) * scale.xy, under = 2 * scale.zw;
        ivec2 whole = floor_divide(center, under);
        ivec2 over = shape.y == SHARP ? center - whole * under : scale.zw;
        ink = composed(whole - place.zw, over, under);
    }
    for (int mask = 0; mask < effects.y; mask++) {
        vec4 box = intBitsToFloat(fetch(effects.w + mask));
        float outside = length((2 * (vec2(at) - box.xy) + 1) / box.zw - 1) - 1;
        ink.a = faded(ink.a, int(clamp(0.5 - outside * min(box.z, box.w) / 2, 0, 1) * 255 + 0.5));
    }
    color = vec4(vec3(ink.rgb) / 255, 1) * (float(faded(ink.a, effects.x)) / 255);
}
"""
)
