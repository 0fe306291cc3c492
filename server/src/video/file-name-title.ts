const SIGN = '[ _.-]';
const DAY = String.raw`20\d\d${SIGN}?[01]\d${SIGN}?[0-3]\d`;
/** What a device adds to a name: numbers, a copy's mark, and a few codes. */
const TAIL = String.raw`(?:[\d _.()-]|wa\d|hdr|hd|ts|mp|pro|trim|copy|edit|[ap]m|[dsw]$)*$`;

/** A title that is made from a file's name may have spaces where the name had underscores. */
const FILE_NAMES = [
  String.raw`.*\S\.(?:mp4|m4v|mov|avi|mkv|webm|wmv|flv|mpe?g|m2ts|mts|mxf|3gp|ogv)$`,
  // Cameras, phones and drones.
  String.raw`(?:img|vid|mov|mvi|dsc[fn]?|dji|gopr|g[hlpsx]\d\d|pxl|mah|sam|pict|cimg|imgp|win|rpreplay${SIGN}final)${SIGN}?e?\d{4}${TAIL}`,
  String.raw`(?:c0\d{3}|p\d{7}|00\d{3}|(?:clip|video|movie|file)${SIGN}?(?:0\d{3}|\d{6})|zoom${SIGN}0)${TAIL}`,
  String.raw`[a-z]\d{3}${SIGN}?c\d{3}(?:${SIGN}\w+)?$`,
  // Recorders and messengers, which name a file by its time.
  String.raw`(?:gmt)?${DAY}${SIGN}?[0-2]\d${SIGN}?[0-5]\d${SIGN}?[0-5]\d(?:${SIGN}recording.*|${TAIL})`,
  String.raw`(?:whatsapp${SIGN}vid[eé]o|screen${SIGN}?(?:recording|cast)(?: from)?|enregistrement de l.écran|signal)${SIGN}(?:${DAY}|\d\d-\d\d-20\d\d)`,
  // Storage services.
  String.raw`[\da-f]{8}(?:${SIGN}?[\da-f]{4}){3}${SIGN}?[\da-f]{12}$`,
  // People: `harbour_final_v2`.
  String.raw`[\p{L}\d-]+(?:(?:_[\p{L}\d-]+){2,}|_(?:v?\d+|final))$`,
];
const FILE_NAME = new RegExp(`^(?:${FILE_NAMES.join('|')})`, 'iu');
/** Nearly every real title fails this, which is far quicker. */
const MAY_BE_FILE_NAME = /\d\d|_|\.\w{3,4}$|0$/;

/** Whether a title is the name of a file, such as `IMG_4821`, and so tells a searcher nothing. */
export const isFileName = (title: string): boolean => MAY_BE_FILE_NAME.test(title) && FILE_NAME.test(title);
