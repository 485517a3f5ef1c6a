import js from '@eslint/js';

export default [
    { ignores: ['build*/'] },
    js.configs.recommended,
    {
        rules: {
            eqeqeq: 'error',
            'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    {
        files: ['src/script/js/*.js'],
        languageOptions: { sourceType: 'commonjs' },
    },
    {
        // A sketch's functions and p5's names meet in the global scope. The tests run every sketch.
        files: ['examples/**/*.js', 'tests/**/*.js'],
        languageOptions: { sourceType: 'script' },
        rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
    },
];
