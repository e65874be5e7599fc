// What pdf.js takes for granted and older Safari lacks, beyond what unpdf and web/lib/polyfills.ts supply.
import 'core-js/actual/array-buffer/transfer-to-fixed-length';
import 'core-js/actual/array/to-spliced';
import 'core-js/actual/iterator';
import 'core-js/actual/math/sum-precise';
import 'core-js/actual/typed-array/from-base64';
import 'core-js/actual/typed-array/to-base64';
import 'core-js/actual/typed-array/to-hex';
import 'core-js/actual/url/parse';
