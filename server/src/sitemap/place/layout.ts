import { LIMITS } from '../../contracts/limits';
import type { Placement } from '../entries/entry';
import type { Waiting } from '../schedule';

export interface Size {
  videos: number;
  bytes: number;
}

/** What a file holds according to the entries, which may be ahead of what is served. */
export interface FileUsage extends Size, Waiting {
  number: number;
  host: string;
  /** Slots only count up. Those below this one were given out before the last repack, and are void. */
  firstSlot: number;
  /** Crawlers have not yet seen the pages from this slot on. */
  servedSlot: number;
  nextSlot: number;
}

export type Place = Pick<Placement, 'file' | 'slot'>;

/** Decides which file a page goes into, and keeps count of what each file holds. */
export class Layout {
  private readonly files = new Map<number, FileUsage>();
  private readonly filesByHost = new Map<string, Set<FileUsage>>();
  /** The files in use that are below `videosPerFile`, so that a new page need not look at the full ones. */
  private readonly open = new Set<FileUsage>();
  private readonly touched = new Set<FileUsage>();
  private lowestUnused = 1;

  constructor(
    usages: FileUsage[],
    private readonly capacity: Size,
    private readonly filesPerIndex: number = LIMITS.filesPerIndex,
  ) {
    for (const usage of usages) this.register(usage);
  }

  get usages(): FileUsage[] {
    return [...this.files.values()].sort((a, b) => a.number - b.number);
  }

  /** The usages that changed since the last call. */
  takeTouched(): FileUsage[] {
    const touched = [...this.touched];
    this.touched.clear();
    return touched;
  }

  change(fileNumber: number, changesOf: (file: FileUsage) => Partial<FileUsage>): void {
    const file = this.files.get(fileNumber);
    if (file) this.touched.add(Object.assign(file, changesOf(file)));
  }

  /** Voids every place, so that the files fill again from the first. */
  empty(): void {
    for (const file of this.files.values()) {
      file.firstSlot = file.nextSlot;
      this.resize(file, file, -1);
    }
    this.lowestUnused = 1;
  }

  wasServed({ file, slot }: Place): boolean {
    return slot < (this.files.get(file)?.servedSlot ?? 0);
  }

  release(place: Place, size: Size): void {
    const file = this.holderOf(place);
    if (file) this.resize(file, size, -1);
  }

  /** Puts a released page back where it was, if it still fits there. */
  reclaim(place: Place, size: Size): boolean {
    const file = this.holderOf(place);
    if (!file || !this.fits(file, size)) return false;
    this.resize(file, size, 1);
    return true;
  }

  /** Finds room for a page: in the file of `near` if possible, or else in the newest file that has some. */
  place(host: string, size: Size, near?: Place): Place {
    const preferred = near && this.holderOf(near);
    const file =
      preferred?.host === host && this.fits(preferred, size)
        ? preferred
        : (this.newestWithRoom(host, size) ?? this.unusedFile(host));
    const slot = file.nextSlot;
    file.nextSlot += LIMITS.videosPerPage;
    this.resize(file, size, 1);
    return { file: file.number, slot };
  }

  private register(file: FileUsage): FileUsage {
    this.files.set(file.number, file);
    this.index(file);
    return file;
  }

  private index(file: FileUsage): void {
    const inUse = this.filesByHost.get(file.host) ?? new Set();
    this.filesByHost.set(file.host, inUse);
    if (file.videos > 0) inUse.add(file);
    else inUse.delete(file);
    if (file.videos > 0 && file.videos < this.capacity.videos) this.open.add(file);
    else this.open.delete(file);
  }

  private resize(file: FileUsage, { videos, bytes }: Size, sign: 1 | -1): void {
    file.videos += sign * videos;
    file.bytes += sign * bytes;
    this.touched.add(file);
    this.index(file);
  }

  private holderOf(place: Place): FileUsage | undefined {
    const file = this.files.get(place.file);
    return file && place.slot >= file.firstSlot ? file : undefined;
  }

  private isIndexFull(host: string): boolean {
    return (this.filesByHost.get(host)?.size ?? 0) >= this.filesPerIndex;
  }

  /** `videosPerFile` gives way to the protocol's limit once the index can take no further file. */
  private fits(file: FileUsage, size: Size): boolean {
    const indexIsFull = this.isIndexFull(file.host);
    if (file.videos === 0) return !indexIsFull;
    const videos = indexIsFull ? LIMITS.videosPerFile : this.capacity.videos;
    return file.videos + size.videos <= videos && file.bytes + size.bytes <= this.capacity.bytes;
  }

  private newestWithRoom(host: string, size: Size): FileUsage | undefined {
    let newest: FileUsage | undefined;
    if (this.isIndexFull(host)) {
      for (const file of this.filesByHost.get(host) ?? []) if (this.fits(file, size)) return file;
    }
    for (const file of this.open) {
      if (file.host === host && file.number > (newest?.number ?? 0) && this.fits(file, size)) newest = file;
    }
    return newest;
  }

  private unusedFile(host: string): FileUsage {
    for (; ; this.lowestUnused += 1) {
      const number = this.lowestUnused;
      const file = this.files.get(number);
      if (file?.videos === 0 && file.host === host) return file;
      if (file) continue;
      return this.register({
        number,
        host,
        videos: 0,
        bytes: 0,
        firstSlot: 0,
        servedSlot: 0,
        nextSlot: 0,
        priority: 0,
        linked: false,
        dueAt: null,
      });
    }
  }
}
