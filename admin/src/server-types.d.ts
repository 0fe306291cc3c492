// These add to the server's shared types. The build reads only this folder and what it imports.
import '../../server/src/contracts/glob';
import '../../server/src/features/compare/contract';
import '../../server/src/features/thumbnails/contract';
