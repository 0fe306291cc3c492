import { VideoList } from '@/components/VideoList';

export default function Home() {
  return <VideoList page={1} />;
}
