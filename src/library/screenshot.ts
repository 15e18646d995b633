/** `tilewright/screenshot`. These exports are public: removing one breaks users. */

export {
  type BoardReading,
  type Box,
  type Doubt,
  type Picture,
  type ReadOptions,
  readBoardImage,
} from '../engines/screenshot/index.ts';
