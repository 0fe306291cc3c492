export const PLUGIN_ID = 'video-sitemap';
export const VIDEO_UID = 'plugin::video-sitemap.video';
export const FILE_UID = 'plugin::upload.file';
export const VIDEO_TABLE = 'video_sitemap_videos';

/** Of the stored settings and the plugin's tables. A release that changes their meaning raises it, and migrates. */
export const FORMAT_VERSION = 2;
