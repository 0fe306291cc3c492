/** Why a bulk edit skips a video. `{field}` is a field's label, and `{path}` an attribute of a source's entry. */
export const en = {
  'no-video': 'The entry holds no video.',
  'placeholder-empty': 'The template needs “{field}”, which is empty.',
  unreadable: '“{value}” is not a value for “{field}”.',
  'too-long': '“{field}” would have more than {limit, number} characters.',
  unmapped: 'Its source does not map “{field}”. Map it in the settings.',
  computed:
    'Its source makes “{field}” from a template, a constant or a fallback. Change that in the settings.',
  embedded: '“{field}” comes from a video that is embedded in {path}. Edit that text.',
  related: '“{field}” is read from {path}, which belongs to a related entry. Edit that entry.',
  repeated: '“{field}” is read from {path}, which is in a list. Edit the entry.',
  'other-type': '“{field}” is read from {path}, which cannot take this kind of value. Edit the entry.',
  'provider.unsupported': 'It is at no provider that can be asked.',
  'provider.unknown': '{provider} has no such video.',
  'provider.restricted': '{provider} tells this site nothing about the video.',
  'provider.busy': '{provider} has asked for a pause. Try again later.',
  'provider.failed': '{provider} gave no usable answer.',
  'provider.silent': 'Its provider does not tell “{field}”.',
  'no-file': 'It has no uploaded file.',
  'not-captured': 'The browser did not get “{field}” from its file.',
  'by-hand': 'The warning is about a file of the Media Library. Choose another in the entry’s form.',
  uploaded:
    '“{field}” is a file of the Media Library, whose URL is not text that can be replaced. Set “Media URL” in the settings, or move the files with your upload provider.',
  'other-case': '“{field}” has this text with other capitals, and that is not replaced.',
  'same-attribute': 'Another video of this entry reads {path} too, and gives it its value.',
  attribute: '“{field}” is the field “{path}” of {contentType}. It changes wherever your site shows it.',
};

export const fr: typeof en = {
  'no-video': 'L’entrée ne contient aucune vidéo.',
  'placeholder-empty': 'Le modèle utilise « {field} », qui est vide.',
  unreadable: '« {value} » n’est pas une valeur pour « {field} ».',
  'too-long': '« {field} » dépasserait {limit, number} caractères.',
  unmapped: 'Sa source n’associe rien à « {field} ». Associez-le dans les paramètres.',
  computed:
    'Sa source tire « {field} » d’un modèle, d’une constante ou d’un repli. Modifiez cela dans les paramètres.',
  embedded: '« {field} » vient d’une vidéo intégrée dans {path}. Modifiez ce texte.',
  related: '« {field} » est lu dans {path}, qui appartient à une entrée liée. Modifiez cette entrée.',
  repeated: '« {field} » est lu dans {path}, qui fait partie d’une liste. Modifiez l’entrée.',
  'other-type': '« {field} » est lu dans {path}, qui n’accepte pas ce genre de valeur. Modifiez l’entrée.',
  'provider.unsupported': 'Elle n’est chez aucun hébergeur qui puisse être interrogé.',
  'provider.unknown': '{provider} ne connaît pas cette vidéo.',
  'provider.restricted': '{provider} ne dit rien de cette vidéo à ce site.',
  'provider.busy': '{provider} a demandé une pause. Réessayez plus tard.',
  'provider.failed': '{provider} n’a pas donné de réponse utilisable.',
  'provider.silent': 'Son hébergeur ne fournit pas « {field} ».',
  'no-file': 'Elle n’a pas de fichier téléversé.',
  'not-captured': 'Le navigateur n’a pas tiré « {field} » de son fichier.',
  'by-hand':
    'L’avertissement porte sur un fichier de la médiathèque. Choisissez-en un autre dans le formulaire.',
  uploaded:
    '« {field} » est un fichier de la médiathèque, dont l’URL n’est pas un texte à remplacer. Renseignez « URL des médias » dans les paramètres, ou déplacez les fichiers avec votre fournisseur de stockage.',
  'other-case': '« {field} » contient ce texte avec d’autres majuscules : il n’y est pas remplacé.',
  'same-attribute': 'Une autre vidéo de cette entrée lit aussi {path}, et lui donne sa valeur.',
  attribute:
    '« {field} » est le champ « {path} » de {contentType}. Il change partout où votre site l’affiche.',
};
