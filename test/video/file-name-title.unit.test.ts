import { expect, it } from 'vitest';
import { isFileName } from '../../server/src/video/file-name-title';

it.each([
  ...['IMG_4821', 'IMG 4821 (1)', 'IMG_E4821', 'DSCF0042', 'MVI_0012', 'GOPR0012', 'GX010042', 'DJI_0042'],
  ...['C0001', 'P1010001', '00012', 'Clip0007', 'A001_C002_0304AB', 'zoom_0', 'video1234567890'],
  ...['VID_20260304_101500', 'VID-20260304-WA0007', 'PXL_20260304_101500123.TS', 'WIN_20260304_10_15_00_Pro'],
  ...['20260304_101500', '2026-03-04 10-15-00', 'GMT20260304-101500_Recording_1920x1080'],
  ...['WhatsApp Video 2026-03-04 at 10.15.00', 'Screen Recording 2026-03-04 at 10.15.00 AM'],
  ...['Enregistrement de l’écran 2026-03-04 à 10.15.00', '0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9'],
  ...['Harbour at dawn.MOV', 'été.mp4', 'harbour_final_cut', 'promo_v2'],
])('%s is the name of a file', (title) => expect(isFileName(title)).toBe(true));

it.each([
  ...['Bowline', '1984', '2001: A Space Odyssey', 'Video 101', 'Video 2026', 'C++ in 2026', 'P90X', ''],
  ...['DJI Mini 3 review', 'DJI 2026 line-up', 'IMG 4821: the story of a photo', 'Convert .mov to MP4'],
  ...['Node.js', 'snake_case', '__init__', 'What read_file_sync does', '2026-03-04', 'Screen recording tips'],
  ...['Council meeting 2026-03-04 10:15', 'Windows 2000', 'Zoom 10'],
])('“%s” is a title', (title) => expect(isFileName(title)).toBe(false));
