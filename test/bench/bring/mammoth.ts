export { convertToHtml } from 'mammoth';
