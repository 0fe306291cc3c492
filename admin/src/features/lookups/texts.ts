import { defineTexts } from '../../translations/define-texts';

export const texts = defineTexts({
  en: {
    'box.current': 'This video',
    'box.current.player': 'Plays in the player at',
    'box.current.file': 'Plays the file at',
    'box.current.upload': 'Plays the uploaded file',
    'box.label': 'Video link or embed code',
    'box.hint':
      'Paste a link from YouTube, Vimeo or another host, the URL of a video file, or an embed code. Or choose an uploaded file below.',
    'box.provider': 'A video on {name}.',
    'box.file': 'A video file.',
    'box.player': 'A player on {name}, which is not a known provider.',
    'box.image': 'An image, not a video.',
    'box.page': 'A page of your site, not a video.',
    'box.placed': 'It is now in “{field}”.',
    'box.replaced': 'It replaces what was in “{field}”.',
    'box.emptied': '“{field}” was emptied.',
    'box.stays': '“{field}” is listed with it. Empty that field if it holds another video.',
    'box.forbidden': 'This belongs in “{field}”, which your role may not edit.',
    'box.long': 'This is too long for an embed code. Paste only the code of one video.',
    'box.unreadable': 'No video URL was found in this. Paste a link, or a whole embed code.',
    'box.expiring': 'This is a signed link that expires. Paste a permanent, public one.',
    'box.no-video.type': 'This is not a video, but another kind of file, such as audio or a document.',
    'box.no-video.provider':
      'This {name} page shows no single video. Open the video there, and copy its own link.',
    'box.no-video.service':
      '{name} is a service for podcasts, maps, forms, documents or posts, not for videos.',
    'box.no-video.page': 'This is a page about a file. Open it, and copy the link that downloads the file.',
    'box.no-video.id':
      'The id in this {name} link is cut short, or has something stuck to it. Copy the link again.',
    'box.no-video.review':
      'This is a {name} review link, which is not for the public. Copy the video’s own link.',
    'box.no-video.host': 'This site does not count embeds from {name} as videos.',
    'fill.button': 'Fill it in for me',
    'fill.hint': 'Fills empty fields from the uploaded file or the video’s provider.',
    'fill.working': 'Reading the video…',
    'fill.done': 'Filled in: {fields}. Check the result, then save.',
    'fill.removed': 'Removed, as they came from the previous video: {fields}.',
    'fill.newFrame': 'Press the button to choose a new frame.',
    'fill.putBack': 'Put the previous values back',
    'fill.nothing': 'Nothing was added. Only empty fields are filled.',
    'fill.noVideo': 'First choose a video file, or enter a link such as one from YouTube or Vimeo.',
    'fill.unsupported':
      'Details can be read from an uploaded file, or a link to one video at a provider such as YouTube, Vimeo or Wistia.',
    'fill.unknown': '{provider} does not know this video. Check the link.',
    'fill.restricted':
      '{provider} tells nothing about this video. Make it public or unlisted there, and allow embedding on your site.',
    'fill.busy': '{provider} asks for a pause. Try again later.',
    'fill.failed': '{provider} gave no usable answer. Try again later.',
    'fill.error': 'The server could not look the video up. Try again.',
    'fill.unplayable':
      'This browser cannot play the file. Try an MP4 or a WebM, or ask a developer whether the admin may load media from your storage.',
    'fill.uncapturable':
      'No frame can be captured: the file has no picture that this browser shows, or its storage does not allow it (CORS).',
    'fill.mayNotUpload': 'Your role may not add to the Media Library, so no frame can be captured.',
    'fill.frame.title': 'Choose the thumbnail',
    'fill.frame.text':
      'Move the video to the frame that search results should show. It is added to the Media Library.',
    'fill.frame.use': 'Use this frame',
    'fill.frame.skip': 'Not now',
    'fill.frame.failed': 'The frame could not be added to the Media Library. Try again.',
    'settings.providerLookups': 'Ask providers for missing details',
    'settings.providerLookups.hint':
      'Where a video from Vimeo or another provider lacks a thumbnail, description or duration, the sitemap uses the provider’s. The entry is not changed.',
  },
  fr: {
    'box.current': 'Cette vidéo',
    'box.current.player': 'Lue dans le lecteur',
    'box.current.file': 'Lue depuis le fichier',
    'box.current.upload': 'Lue depuis le fichier importé',
    'box.label': 'Lien ou code d’intégration de la vidéo',
    'box.hint':
      'Collez un lien YouTube, Vimeo ou d’un autre hébergeur, l’URL d’un fichier vidéo ou un code d’intégration. Ou choisissez un fichier plus bas.',
    'box.provider': 'Une vidéo sur {name}.',
    'box.file': 'Un fichier vidéo.',
    'box.player': 'Un lecteur sur {name}, qui n’est pas un hébergeur connu.',
    'box.image': 'Une image, pas une vidéo.',
    'box.page': 'Une page de votre site, pas une vidéo.',
    'box.placed': 'L’URL est maintenant dans « {field} ».',
    'box.replaced': 'L’URL remplace celle de « {field} ».',
    'box.emptied': '« {field} » a été vidé.',
    'box.stays': '« {field} » est listé avec elle. Videz ce champ s’il contient une autre vidéo.',
    'box.forbidden': 'Cela va dans « {field} », que votre rôle ne peut pas modifier.',
    'box.long': 'C’est trop long pour un code d’intégration. Collez seulement celui d’une vidéo.',
    'box.unreadable': 'Aucune URL de vidéo n’a été trouvée. Collez un lien, ou un code d’intégration entier.',
    'box.expiring': 'C’est un lien signé qui expire. Collez un lien public et permanent.',
    'box.no-video.type':
      'Ce n’est pas une vidéo, mais un autre type de fichier : audio ou document, par exemple.',
    'box.no-video.provider':
      'Cette page {name} ne montre pas une vidéo précise. Ouvrez-y la vidéo, puis copiez son propre lien.',
    'box.no-video.service':
      '{name} est un service de podcasts, de cartes, de formulaires, de documents ou de publications, pas de vidéos.',
    'box.no-video.page': 'Cette page présente un fichier. Ouvrez-la, puis copiez le lien qui le télécharge.',
    'box.no-video.id':
      'L’identifiant de ce lien {name} est tronqué, ou autre chose y est collé. Copiez de nouveau le lien.',
    'box.no-video.review':
      'Ce lien de révision {name} n’est pas destiné au public. Copiez le lien de la vidéo elle-même.',
    'box.no-video.host': 'Ce site ne compte pas les contenus de {name} comme des vidéos.',
    'fill.button': 'Remplir pour moi',
    'fill.hint': 'Remplit les champs vides d’après le fichier importé ou l’hébergeur de la vidéo.',
    'fill.working': 'Lecture de la vidéo…',
    'fill.done': 'Rempli : {fields}. Vérifiez le résultat, puis enregistrez.',
    'fill.removed': 'Retiré, car cela venait de la vidéo précédente : {fields}.',
    'fill.newFrame': 'Appuyez sur le bouton pour choisir une nouvelle image.',
    'fill.putBack': 'Remettre les valeurs précédentes',
    'fill.nothing': 'Rien n’a été ajouté. Seuls les champs vides sont remplis.',
    'fill.noVideo':
      'Choisissez d’abord un fichier vidéo, ou saisissez un lien, par exemple de YouTube ou de Vimeo.',
    'fill.unsupported':
      'Les détails se lisent dans un fichier importé, ou d’après le lien d’une vidéo chez un hébergeur comme YouTube, Vimeo ou Wistia.',
    'fill.unknown': '{provider} ne connaît pas cette vidéo. Vérifiez le lien.',
    'fill.restricted':
      '{provider} ne dit rien de cette vidéo. Rendez-la publique ou non répertoriée, et autorisez son intégration sur votre site.',
    'fill.busy': '{provider} demande une pause. Réessayez plus tard.',
    'fill.failed': '{provider} n’a pas donné de réponse utilisable. Réessayez plus tard.',
    'fill.error': 'Le serveur n’a pas pu se renseigner sur la vidéo. Réessayez.',
    'fill.unplayable':
      'Ce navigateur ne peut pas lire le fichier. Essayez un MP4 ou un WebM, ou demandez à un développeur si l’administration peut charger des médias depuis votre stockage.',
    'fill.uncapturable':
      'Aucune image ne peut être capturée : ce navigateur n’en affiche pas pour ce fichier, ou son stockage ne le permet pas (CORS).',
    'fill.mayNotUpload':
      'Votre rôle ne peut rien ajouter à la médiathèque : aucune image ne peut être capturée.',
    'fill.frame.title': 'Choisir la miniature',
    'fill.frame.text':
      'Placez la vidéo sur l’image que les résultats de recherche doivent montrer. Elle sera ajoutée à la médiathèque.',
    'fill.frame.use': 'Utiliser cette image',
    'fill.frame.skip': 'Pas maintenant',
    'fill.frame.failed': 'L’image n’a pas pu être ajoutée à la médiathèque. Réessayez.',
    'settings.providerLookups': 'Demander aux hébergeurs les détails manquants',
    'settings.providerLookups.hint':
      'Quand une vidéo de Vimeo ou d’un autre hébergeur n’a pas de miniature, de description ou de durée, le sitemap prend celles de l’hébergeur. L’entrée n’est pas modifiée.',
  },
});
