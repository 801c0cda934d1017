#version 440

// At most one star in each cell of a grid, swelling and fading over two to five seconds.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;

layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    float seconds;
    vec2 cells;
};

void main()
{
    vec2 position = qt_TexCoord0 * cells;
    vec3 chance = fract(floor(position).xyx * vec3(0.1031, 0.1030, 0.0973) + 0.37);
    chance += dot(chance, chance.yxz + 33.33);
    chance = fract((chance.xxy + chance.yzz) * chance.zyx);

    vec2 away = abs(fract(position) - 0.15 - 0.7 * chance.xy);
    float swell = 0.5 + 0.5 * sin(6.2832 * (seconds / (2.0 + 3.0 * chance.y) + chance.x));
    float reach = 0.17 + 0.16 * chance.z * swell + 0.05 * swell;
    float star = 1.0 - smoothstep(reach * 0.7, reach, sqrt(away.x) + sqrt(away.y));
    float light = star * swell * step(0.4, chance.z) * (1.0 - qt_TexCoord0.y * qt_TexCoord0.y);
    fragColor = vec4(1.0, 0.95, 0.82, 1.0) * light * qt_Opacity;
}
