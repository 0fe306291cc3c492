export const PLUGIN_ID = 'video-sitemap';
export const VIDEO_UID = 'plugin::video-sitemap.video';
export const VIDEO_TABLE = 'video_sitemap_videos';
